import type { PetError } from '@tidepet/core';
import { inputError } from '../errors.js';

const LISTED_LINES = 10;

/** Counts lines of one kind, and keeps the numbers of the first few. */
class LineList {
  count = 0;
  readonly #numbers: number[] = [];

  add(line: number): void {
    if (this.count++ < LISTED_LINES) this.#numbers.push(line);
  }

  describe(): string {
    const numbers = [...new Set(this.#numbers)];
    const more = this.count > LISTED_LINES ? ' and later' : '';
    return `${this.count} in all, at line${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}${more}.`;
  }
}

/** What could not be used in one input. */
export class LineTally {
  readonly skipped = new LineList();
  readonly malformed = new LineList();
  cutOffLine: number | undefined;

  addMalformed(line: number, isCutOff: boolean): void {
    if (isCutOff) this.cutOffLine = line;
    else this.malformed.add(line);
  }

  damage(): PetError[] {
    const { malformed, cutOffLine: line } = this;
    return [
      ...(malformed.count > 0 ? [inputError('malformed-lines', malformed.describe())] : []),
      ...(line === undefined ? [] : [inputError('cut-off-input', undefined, { line })]),
    ];
  }

  warnings(): PetError[] {
    if (this.skipped.count === 0) return this.damage();
    return [...this.damage(), inputError('skipped-records', this.skipped.describe())];
  }
}
