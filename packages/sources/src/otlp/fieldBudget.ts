import { TOO_DENSE } from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { inputError } from '@tidepet/intake';

const FREE_FIELDS = 2 ** 18;
/** An attribute has four fields, and takes at least 12 bytes. */
const BYTES_PER_FIELD = 3;
/** A span, a log record or a group of them costs as much as this many fields more. */
export const FIELDS_PER_ITEM = 8;

/** Two bytes of protobuf can stand for a whole object, so their number is held in step with size. */
export class FieldBudget {
  #fieldsLeft = FREE_FIELDS;

  get isSpent(): boolean {
    return this.#fieldsLeft < 0;
  }

  spend(fieldCount: number, byteCount = 0): void {
    this.#fieldsLeft += byteCount / BYTES_PER_FIELD - fieldCount;
    if (this.isSpent) throw inputError('input-too-large', TOO_DENSE);
  }
}

/** Pays for each field that it reads. Only a request's reader earns more, since items lie inside it. */
export class BudgetedReader extends protobuf.Reader {
  readonly #budget: FieldBudget;
  #earnedUntil: number;
  override discardUnknown = true;

  constructor(bytes: Uint8Array, budget: FieldBudget, isRequest = false) {
    super(bytes);
    this.#budget = budget;
    this.#earnedUntil = isRequest ? 0 : bytes.length;
  }

  override tag(): number {
    this.#spend(1);
    return super.tag();
  }

  /** Earns for the last field, which no tag follows. */
  finish(): void {
    this.#spend(0);
  }

  #spend(fieldCount: number): void {
    const byteCount = Math.max(0, this.pos - this.#earnedUntil);
    this.#earnedUntil += byteCount;
    this.#budget.spend(fieldCount, byteCount);
  }
}
