import type { FactEvent } from '@tidepet/core';
import { STATE_FACT_KIND, type Memory, type MemoryTable } from '@tidepet/plugin-api';
import type { Hashes } from '../hashes.js';
import { decodeState, StateEncoder, type StateFields } from './stateFields.js';
import { BoundedTable } from './tables.js';

/** No table is given more than this many of its stored rows back. */
const MAX_STORED_ROWS = 16_384;

/** The latest state fact of each row of a log, by the hashes of its table and its key. */
export class StoredState {
  readonly tables = new Map<string, BoundedTable<Readonly<StateFields>>>();

  add({ data }: FactEvent): void {
    const rows = this.tables.get(String(data.table)) ?? new BoundedTable(MAX_STORED_ROWS);
    this.tables.set(String(data.table), rows);
    if (data.isDeleted === true) rows.delete(String(data.key));
    else rows.set(String(data.key), data);
  }
}

interface Entry<Row> {
  row: Row;
  /** What the log holds of it, as JSON. */
  stored?: string;
}

class LoggedTable<Row> implements MemoryTable<Row> {
  readonly #entries: BoundedTable<Entry<Row>>;
  readonly #changed = new Set<string>();
  readonly #deleted = new Set<string>();
  readonly #hashKey: (key: string) => string;
  readonly #encoder: StateEncoder;

  constructor(hashes: Hashes, encoder: StateEncoder, maxRows: number | undefined) {
    this.#entries = new BoundedTable(maxRows);
    this.#hashKey = hashes.spanId;
    this.#encoder = encoder;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Takes in a row that needs no fact until it changes. */
  restore(keyHash: string, row: Row): void {
    this.#entries.set(keyHash, { row, stored: JSON.stringify(this.#encoder.encode(row)) });
  }

  get(key: string): Row | undefined {
    return this.size === 0 ? undefined : this.#entries.get(this.#hashKey(key))?.row;
  }

  has(key: string): boolean {
    return this.size > 0 && this.#entries.has(this.#hashKey(key));
  }

  set(key: string, row: Row): void {
    const keyHash = this.#hashKey(key);
    this.#entries.set(keyHash, { ...this.#entries.get(keyHash), row });
    this.#changed.add(keyHash);
  }

  delete(key: string): boolean {
    return this.size > 0 && this.#delete(this.#hashKey(key));
  }

  clear(): void {
    for (const keyHash of this.#entries.keys()) this.#delete(keyHash);
  }

  *values(): IterableIterator<Row> {
    for (const { row } of this.#entries.values()) yield row;
  }

  takeChanges(): StateFields[] {
    const changes: StateFields[] = [...this.#deleted].map((key) => ({ key, isDeleted: true }));
    for (const key of this.#changed) {
      const entry = this.#entries.get(key);
      if (entry === undefined) continue;
      const fields = this.#encoder.encode(entry.row);
      const text = JSON.stringify(fields);
      if (text !== entry.stored) changes.push({ key, ...fields });
      entry.stored = text;
    }
    this.#deleted.clear();
    this.#changed.clear();
    return changes;
  }

  #delete(keyHash: string): boolean {
    if (this.#entries.get(keyHash)?.stored !== undefined) this.#deleted.add(keyHash);
    return this.#entries.delete(keyHash);
  }
}

/**
 * The working state of a recorder that another may have to go on from. Every row that has changed
 * becomes a fact in the next append, so the log never holds an event without the state after it.
 */
export class LogMemory {
  readonly #hashes: Hashes;
  readonly #stored: StoredState;
  /** By the hash of each table's name. */
  readonly #tables = new Map<string, LoggedTable<unknown>>();
  /** Each is the only row of its table, and is changed in place. */
  readonly #kept = new Map<LoggedTable<object>, object>();
  #mayKeptDiffer = true;

  constructor(hashes: Hashes, stored: StoredState) {
    this.#hashes = hashes;
    this.#stored = stored;
  }

  /** The memory of one part of the recorder, or of one source's reader. */
  of(owner: string, builtInTools?: readonly string[]): Memory {
    const encoder = new StateEncoder(this.#hashes, builtInTools);
    return {
      table: (name, maxRows) => this.#table(`${owner} ${name}`, encoder, maxRows),
      keep: (name, initial) => this.#keep(this.#table(`${owner} ${name}`, encoder), initial),
      hashed: (work) => encoder.hashed(work),
    };
  }

  /** Readers have had a turn. Most appends hold only a bucket, and skip the kept objects. */
  expectChanges(): void {
    this.#mayKeptDiffer = true;
  }

  takeChanges(atMs: number): FactEvent[] {
    if (this.#mayKeptDiffer) for (const [table, state] of this.#kept) table.set('', state);
    this.#mayKeptDiffer = false;
    const facts: FactEvent[] = [];
    for (const [table, rows] of this.#tables) {
      for (const fields of rows.takeChanges()) {
        facts.push({ type: 'fact', kind: STATE_FACT_KIND, atMs, data: { table, ...fields } });
      }
    }
    return facts;
  }

  #table<Row>(name: string, encoder: StateEncoder, maxRows?: number): LoggedTable<Row> {
    const nameHash = this.#hashes.name(name);
    const table = this.#tables.get(nameHash) ?? new LoggedTable(this.#hashes, encoder, maxRows);
    for (const [key, fields] of this.#stored.tables.get(nameHash) ?? []) {
      table.restore(key, decodeState(fields));
    }
    this.#stored.tables.delete(nameHash);
    this.#tables.set(nameHash, table);
    return table as LoggedTable<Row>;
  }

  #keep<State extends object>(table: LoggedTable<object>, initial: State): State {
    const state = this.#kept.get(table) ?? Object.assign(initial, table.get(''));
    if (!this.#kept.has(table)) table.restore(this.#hashes.spanId(''), state);
    this.#kept.set(table, state);
    return state as State;
  }
}
