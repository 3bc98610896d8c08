import { PetError } from '@tidepet/core';
import { logError, type LogEnd, type LogHeader, type StoredFrame } from '@tidepet/log';

const SCHEMA_VERSION = 1;
export const CHECKPOINT_INDEX = 'checkpoints';

export interface LogRow extends LogEnd {
  readonly name: string;
  readonly header: LogHeader;
}

export interface FrameRow extends StoredFrame {
  readonly log: string;
  /** Only a checkpoint has it, so only checkpoints are indexed. */
  readonly checkpointTick?: number;
}

export interface Tables {
  readonly logs: IDBObjectStore;
  readonly frames: IDBObjectStore;
}

export function resultOf<Result>(request: IDBRequest): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as Result);
    request.onerror = () => reject(request.error);
  });
}

export async function findLog({ logs }: Tables, name: string): Promise<LogRow> {
  const row = await resultOf<LogRow | undefined>(logs.get(name));
  if (row !== undefined) return row;
  throw logError('log-not-found', 'The browser keeps no log of that name.', { log: name });
}

function createTables(database: IDBDatabase): void {
  database.createObjectStore('logs', { keyPath: 'name' });
  database
    .createObjectStore('frames', { keyPath: ['log', 'position'] })
    .createIndex(CHECKPOINT_INDEX, ['log', 'checkpointTick', 'position']);
}

function storageError(error: unknown, database: string): PetError {
  if (error instanceof PetError) return error;
  return new PetError({
    code: 'browser-storage-failed',
    message: "The browser's storage cannot be used.",
    check: `IndexedDB gave ${error instanceof Error ? error.name : 'an unknown error'}.`,
    place: { database },
    remedy: 'Allow this site to keep data, or free some disk space. Then reload the page.',
    cause: error,
  });
}

/** One IndexedDB database, opened when it is first used. */
export class Database {
  readonly name: string;
  #connection: Promise<IDBDatabase> | undefined;

  constructor(name: string) {
    this.name = name;
  }

  /** All or nothing, and durable once it resolves. `work` may only await requests of its tables. */
  async transact<Result>(
    mode: IDBTransactionMode,
    work: (tables: Tables) => Promise<Result>,
  ): Promise<Result> {
    try {
      const connection = await (this.#connection ??= this.#connect());
      const transaction = connection.transaction(['logs', 'frames'], mode, {
        durability: 'strict',
      });
      return await commit(transaction, work);
    } catch (error) {
      throw storageError(error, this.name);
    }
  }

  async close(): Promise<void> {
    const connection = await this.#connection?.catch(() => undefined);
    connection?.close();
  }

  async #connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, SCHEMA_VERSION);
    request.onupgradeneeded = () => createTables(request.result);
    const connection = await resultOf<IDBDatabase>(request);
    // An open connection would block another tab's upgrade or deletion for ever.
    connection.onversionchange = () => connection.close();
    return connection;
  }
}

function commit<Result>(
  transaction: IDBTransaction,
  work: (tables: Tables) => Promise<Result>,
): Promise<Result> {
  const logs = transaction.objectStore('logs');
  const working = work({ logs, frames: transaction.objectStore('frames') });
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error);
    working.catch((error: unknown) => {
      reject(error);
      if (transaction.error === null) transaction.abort();
    });
  });
}
