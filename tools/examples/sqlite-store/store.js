import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { endAfterAppend, logError } from 'tidepet/log';

/** @import { LogFrame, LogHeader, Store, StoredFrame, StoreReader, StoreWriter } from 'tidepet/log' */

const POLL_MS = 100;
const SCHEMA = `
  PRAGMA busy_timeout = 5000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS logs (name TEXT PRIMARY KEY, header TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS frames (
    log TEXT, position INTEGER, kind TEXT NOT NULL, tick INTEGER NOT NULL, bytes BLOB NOT NULL,
    PRIMARY KEY (log, position)
  );
  CREATE INDEX IF NOT EXISTS checkpoints ON frames (log, position) WHERE kind = 'checkpoint';`;

/**
 * Keeps every log in one SQLite file, which several processes may share.
 * @param {string} path
 * @returns {Store}
 */
export function createSqliteStore(path) {
  const database = new Database(path);
  database.exec(SCHEMA);
  let isStoreOpen = true;

  /** @param {string} clauses @param {...(string | number)} values @returns {StoredFrame[]} */
  function selectFrames(clauses, ...values) {
    const select = database.prepare(`SELECT position, kind, tick, bytes FROM frames ${clauses}`);
    const rows = /** @type {StoredFrame[]} */ (select.all(values));
    return rows.map((row) => ({ ...row, bytes: new Uint8Array(row.bytes) }));
  }

  /** @param {string} log @returns {LogHeader} */
  function headerOf(log) {
    const [row] = database.prepare('SELECT header FROM logs WHERE name = ?').all([log]);
    if (row === undefined) throw logError('log-not-found', 'The file has no such log.', { log });
    return JSON.parse(/** @type {{ header: string }} */ (row).header);
  }

  /** @param {string} log */
  function endOf(log) {
    const [last] = selectFrames('WHERE log = ? ORDER BY position DESC LIMIT 1', log);
    return { nextPosition: last ? last.position + 1 : 0, lastTick: last?.tick ?? 0 };
  }

  /**
   * The end is checked in the transaction that writes. So nothing needs a lock: of two writers, or
   * of two tries of one append, only the first succeeds.
   * @param {string} log @param {readonly LogFrame[]} frames @param {number} position
   */
  function insertFrames(log, frames, position) {
    const insert = database.prepare('INSERT INTO frames VALUES (?, ?, ?, ?, ?)');
    const transaction = database.transaction(() => {
      endAfterAppend(endOf(log), frames, position, log);
      for (const [index, { kind, tick, bytes }] of frames.entries()) {
        insert.run([log, position + index, kind, tick, bytes]);
      }
    });
    transaction.immediate();
  }

  /** @param {string} log @returns {Promise<StoreWriter>} */
  async function openWriter(log) {
    let { nextPosition } = endOf(log);
    let isOpen = true;
    return {
      header: headerOf(log),
      get nextPosition() {
        return nextPosition;
      },
      async append(frames, expectedPosition) {
        if (!isOpen) throw logError('log-closed', 'Its writer was closed.', { log });
        insertFrames(log, frames, expectedPosition);
        nextPosition = expectedPosition + frames.length;
      },
      async close() {
        isOpen = false;
      },
    };
  }

  /** @param {string} log @returns {Promise<StoreReader>} */
  async function openReader(log) {
    let isOpen = true;
    return {
      header: headerOf(log),
      async *read({ fromPosition: position = 0, follow, signal } = {}) {
        const nextPage = 'WHERE log = ? AND position >= ? ORDER BY position LIMIT 256';
        while (isOpen && isStoreOpen && !signal?.aborted) {
          const frames = selectFrames(nextPage, log, position);
          position += frames.length;
          if (frames.length > 0) yield frames;
          else if (follow) await sleep(POLL_MS);
          else return;
        }
      },
      async findCheckpoint(tick, beforePosition = Number.MAX_SAFE_INTEGER) {
        const latest = `WHERE log = ? AND kind = 'checkpoint' AND tick <= ? AND position < ?
          ORDER BY position DESC LIMIT 1`;
        return selectFrames(latest, log, tick, beforePosition)[0];
      },
      async close() {
        isOpen = false;
      },
    };
  }

  return {
    async list() {
      const rows = database.prepare('SELECT name FROM logs ORDER BY name').all();
      return /** @type {{ name: string }[]} */ (rows).map(({ name }) => name);
    },
    async create(log, header) {
      const insert = database.prepare('INSERT OR IGNORE INTO logs VALUES (?, ?)');
      if (insert.run([log, JSON.stringify(header)]).changes === 1) return openWriter(log);
      throw logError('log-exists', 'The name is taken.', { log });
    },
    openWriter,
    openReader,
    async close() {
      if (isStoreOpen) database.close();
      isStoreOpen = false;
    },
  };
}
