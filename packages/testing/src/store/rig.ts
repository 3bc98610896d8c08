import { isRecord } from '@tidepet/core';
import type {
  LogFrame,
  LogHeader,
  ReadOptions,
  Store,
  StoredFrame,
  StoreReader,
  StoreWriter,
} from '@tidepet/log';
import { check, checkEqual, failureOf } from '../contract.js';

export const NAME = 'pet';
export const HEADER: LogHeader = { formatVersion: 1, codec: 'json', logId: '0f'.repeat(16) };

interface Closable {
  close(): Promise<void>;
}

/** A store under test. It remembers what a case opens, so that a failed case leaks nothing. */
export class Rig {
  readonly store: Store;
  readonly #opened: Closable[] = [];

  constructor(store: Store) {
    this.store = store;
  }

  async create(name = NAME, header = HEADER): Promise<StoreWriter> {
    return this.#keep(await this.store.create(name, header));
  }

  async openWriter(name = NAME): Promise<StoreWriter> {
    return this.#keep(await this.store.openWriter(name));
  }

  async openReader(name = NAME): Promise<StoreReader> {
    return this.#keep(await this.store.openReader(name));
  }

  /** A new log that holds `frames`, and whose writer is still open. */
  async createWith(frames: readonly LogFrame[], name = NAME): Promise<StoreWriter> {
    const writer = await this.create(name);
    await writer.append(frames, 0);
    return writer;
  }

  async checkHolds(expected: readonly LogFrame[], name = NAME): Promise<void> {
    checkFrames(await readAll(await this.openReader(name)), expected);
  }

  async close(): Promise<void> {
    for (const resource of this.#opened.reverse()) await resource.close();
    await this.store.close();
  }

  #keep<Resource extends Closable>(resource: Resource): Resource {
    this.#opened.push(resource);
    return resource;
  }
}

export interface StoreCase {
  readonly name: string;
  readonly run: (rig: Rig) => Promise<void>;
}

export function frameAt(tick: number, kind: LogFrame['kind'] = 'events', length = 8): LogFrame {
  const bytes = new Uint8Array(length).map((_, index) => (tick % 251) + index * 7);
  return { kind, tick, bytes };
}

/** Frames ten ticks apart, of which every fifth is a checkpoint. */
export function sampleFrames(count: number): LogFrame[] {
  return Array.from({ length: count }, (_, index) => {
    return frameAt(index * 10, index % 5 === 4 ? 'checkpoint' : 'events', 1 + (index % 40));
  });
}

export async function readAll(reader: StoreReader, options?: ReadOptions): Promise<StoredFrame[]> {
  const frames: StoredFrame[] = [];
  for await (const batch of reader.read(options)) {
    for (const frame of batch) frames.push(frame);
  }
  return frames;
}

export function checkFrames(
  actual: readonly StoredFrame[],
  expected: readonly LogFrame[],
  firstPosition = 0,
): void {
  checkEqual(actual.length, expected.length, 'the number of frames');
  expected.forEach(({ kind, tick, bytes }, index) => {
    const frame = actual[index] as StoredFrame;
    const found = { kind: frame.kind, tick: frame.tick, position: frame.position };
    checkEqual(found, { kind, tick, position: firstPosition + index }, `frame ${index}`);
    const isSame = bytes.every((byte, offset) => byte === frame.bytes[offset]);
    check(isSame && bytes.length === frame.bytes.length, `frame ${index} has other bytes`);
  });
}

export function checkCode(error: unknown, codes: readonly string[], subject: string): void {
  const code = isRecord(error) ? String(error.code) : undefined;
  const message = `${subject} must fail with ${codes.join(' or ')}, not with ${String(code)}: ${String(error)}`;
  check(code !== undefined && codes.includes(code), message);
}

export async function checkRefused(
  action: () => unknown,
  code: string,
  subject: string,
): Promise<void> {
  checkCode(await failureOf(action, subject), [code], subject);
}
