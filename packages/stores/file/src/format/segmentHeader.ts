import { crc32 } from 'node:zlib';
import { isRecord } from '@tidepet/core';
import type { LogHeader } from '@tidepet/log';

const MAGIC = Buffer.from('\x89TIDEPET', 'latin1');
const JSON_OFFSET = MAGIC.length + 4;
const CHECKSUM_BYTES = 4;
const MAX_JSON_BYTES = 4096;

export const MAX_HEADER_BYTES = JSON_OFFSET + MAX_JSON_BYTES + CHECKSUM_BYTES;

export interface SegmentHeader extends LogHeader {
  readonly position: number;
  readonly tick: number;
}

export interface ParsedHeader {
  readonly header: SegmentHeader;
  readonly endOffset: number;
}

export function logHeaderOf({ formatVersion, codec, logId }: LogHeader): LogHeader {
  return { formatVersion, codec, logId };
}

export function encodeSegmentHeader(header: LogHeader, position: number, tick: number): Buffer {
  const json = Buffer.from(JSON.stringify({ ...logHeaderOf(header), position, tick }));
  const bytes = Buffer.alloc(JSON_OFFSET + json.length + CHECKSUM_BYTES);
  bytes.set(MAGIC);
  bytes.writeUInt32LE(json.length, MAGIC.length);
  bytes.set(json, JSON_OFFSET);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -CHECKSUM_BYTES)), bytes.length - CHECKSUM_BYTES);
  return bytes;
}

function parseFields(json: string): SegmentHeader | undefined {
  try {
    const value: unknown = JSON.parse(json);
    if (!isRecord(value)) return undefined;
    const hasNumbers = [value.formatVersion, value.position, value.tick].every(Number.isInteger);
    const hasNames = typeof value.codec === 'string' && typeof value.logId === 'string';
    return hasNumbers && hasNames ? (value as unknown as SegmentHeader) : undefined;
  } catch {
    return undefined;
  }
}

/** `short` means that the bytes end before the header does. */
export function parseSegmentHeader(bytes: Buffer): ParsedHeader | 'short' | 'bad' {
  if (bytes.length < JSON_OFFSET) return 'short';
  const jsonBytes = bytes.readUInt32LE(MAGIC.length);
  if (!MAGIC.equals(bytes.subarray(0, MAGIC.length)) || jsonBytes > MAX_JSON_BYTES) return 'bad';
  const jsonEnd = JSON_OFFSET + jsonBytes;
  if (bytes.length < jsonEnd + CHECKSUM_BYTES) return 'short';
  if (crc32(bytes.subarray(0, jsonEnd)) !== bytes.readUInt32LE(jsonEnd)) return 'bad';
  const header = parseFields(bytes.toString('utf8', JSON_OFFSET, jsonEnd));
  return header ? { header, endOffset: jsonEnd + CHECKSUM_BYTES } : 'bad';
}
