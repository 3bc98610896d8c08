import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { LogLocation } from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';

export function logAt(path: string, segmentBytes?: number): LogLocation {
  const store = createFileStore({ directory: dirname(path), segmentBytes });
  return { store, name: basename(path) };
}

/** The paths of a log's segments, in order. */
export function segmentsOf(path: string): string[] {
  const names = readdirSync(path).filter((name) => /\.(seg|open)$/.test(name));
  return names.sort().map((name) => join(path, name));
}

/** Every file of a folder, to compare before and after. */
export function snapshot(path: string): Record<string, string> {
  const names = readdirSync(path);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(path, name), 'base64')]));
}

/** The default is the middle of the file. */
export function flipByte(path: string, offset?: number): void {
  const bytes = readFileSync(path);
  const at = offset ?? bytes.length >> 1;
  bytes.writeUInt8(bytes.readUInt8(at) ^ 0xff, at);
  writeFileSync(path, bytes);
}
