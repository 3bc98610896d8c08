import { hasCode, logError } from '../errors.js';
import { isSameFrame } from '../frames.js';
import type { LogLocation, StoreReader, StoreWriter } from '../ports/store.js';
import { closeOnFailure, firstFrame } from '../storeUse.js';
import { copyId, shiftBetween } from './copyId.js';

export interface Source {
  readonly reader: StoreReader;
  /** The position of its oldest frame. */
  readonly firstPosition: number;
}

export interface Target {
  readonly writer: StoreWriter;
  /** Added to a position in the target, it gives the position in the source. */
  readonly shift: number;
}

function unlessCode(code: 'log-not-found' | 'history-trimmed'): (error: unknown) => undefined {
  return (error) => {
    if (hasCode(error, code)) return undefined;
    throw error;
  };
}

/** Two copies of one log may have been continued apart, so the last shared frame is compared. */
async function checkLastSharedFrame(
  source: Source,
  copy: StoreReader,
  target: Target,
  log: string,
): Promise<void> {
  const targetEnd = target.writer.nextPosition;
  const position = targetEnd + target.shift;
  if (position < source.firstPosition) {
    const check = `The target ends at position ${position}, and this log starts at ${source.firstPosition}.`;
    throw logError('ship-gap', check, { log });
  }
  if (targetEnd === 0 || position === source.firstPosition) return;
  const place = { log, position: position - 1 };
  const ours = await firstFrame(source.reader, { fromPosition: position - 1 });
  if (ours === undefined) throw logError('ship-diverged', 'The target is the longer.', place);
  const theirs = await firstFrame(copy, { fromPosition: targetEnd - 1 }).catch(
    unlessCode('history-trimmed'),
  );
  if (theirs === undefined || isSameFrame(ours, theirs)) return;
  throw logError('ship-diverged', 'The two were continued separately.', place);
}

/** Undefined if the target holds no copy of the source. */
async function resumeCopy(source: Source, to: LogLocation): Promise<Target | undefined> {
  const copy = await to.store.openReader(to.name).catch(unlessCode('log-not-found'));
  if (copy === undefined) return undefined;
  try {
    const shift = shiftBetween(source.reader.header.logId, copy.header.logId);
    if (shift === undefined) return undefined;
    const target = { writer: await to.store.openWriter(to.name), shift };
    // A copy with no frames yet may have just been taken over by another log.
    if (target.writer.header.logId !== copy.header.logId) {
      await target.writer.close();
      return undefined;
    }
    await closeOnFailure(target.writer, () => checkLastSharedFrame(source, copy, target, to.name));
    return target;
  } finally {
    await copy.close();
  }
}

async function startCopy(source: Source, to: LogLocation): Promise<Target> {
  const { reader, firstPosition } = source;
  const header = { ...reader.header, logId: copyId(reader.header.logId, firstPosition) };
  try {
    return { writer: await to.store.create(to.name, header), shift: firstPosition };
  } catch (error) {
    if (!hasCode(error, 'log-exists')) throw error;
    // Another shipper of this log may have just started the copy.
    const target = await resumeCopy(source, to);
    if (target !== undefined) return target;
    throw logError('ship-other-log', 'The two logs have different ids.', { log: to.name });
  }
}

/** Opens the source's copy at its end, or starts one. Another log is left as it is. */
export async function joinTarget(source: Source, to: LogLocation): Promise<Target> {
  return (await resumeCopy(source, to)) ?? startCopy(source, to);
}
