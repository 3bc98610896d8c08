import type { LogHeader } from '@tidepet/log';

const LOG_HEADER = 'Tidepet-Log';
const PLACE_HEADER = 'Tidepet-At';
const LOG_VALUE = /^(\d{1,9}) (\S+) (\S+)/;
const PLACE_VALUE = /^([ec])((?: \d{1,16}){6})(?: |$)/;

/**
 * What a message says of itself. A batch of frames is one message or, if it is too large, several
 * parts. Any message may become the oldest that is kept, so each repeats the log's header.
 */
export interface Envelope {
  readonly header: LogHeader;
  /** Whether the batch starts with a checkpoint. */
  readonly isCheckpoint: boolean;
  /** The position of the batch's first frame. */
  readonly position: number;
  /** The frames that this message completes: 0 in a log's first message, and before a last part. */
  readonly frameCount: number;
  /** The tick of the log's last whole frame, with this message. */
  readonly lastTick: number;
  /** Counts the messages of the batch from 0. */
  readonly part: number;
  /** The stream sequence of part 0; 0 in part 0 itself. */
  readonly firstPartSequence: number;
  /** The stream sequence at which the last checkpoint before this batch starts, or 0. */
  readonly checkpointSequence: number;
}

export interface Message extends Envelope {
  readonly sequence: number;
  readonly payload: Uint8Array;
}

export function headersOf(envelope: Envelope): Record<string, string> {
  const { formatVersion, codec, logId } = envelope.header;
  const { position, frameCount, lastTick, part, firstPartSequence, checkpointSequence } = envelope;
  const numbers = [position, frameCount, lastTick, part, firstPartSequence, checkpointSequence];
  return {
    [LOG_HEADER]: `${formatVersion} ${codec} ${logId}`,
    [PLACE_HEADER]: `${envelope.isCheckpoint ? 'c' : 'e'} ${numbers.join(' ')}`,
  };
}

/** Undefined for a message that is not ours. Further fields, of a later release, are ignored. */
export function readEnvelope(headerValue: (name: string) => string): Envelope | undefined {
  const [, version, codec, logId] = LOG_VALUE.exec(headerValue(LOG_HEADER)) ?? [];
  const [, kind, numbers] = PLACE_VALUE.exec(headerValue(PLACE_HEADER)) ?? [];
  if (!codec || !logId || !numbers) return undefined;
  const fields = numbers.trim().split(' ');
  return {
    header: { formatVersion: Number(version), codec, logId },
    isCheckpoint: kind === 'c',
    position: Number(fields[0]),
    frameCount: Number(fields[1]),
    lastTick: Number(fields[2]),
    part: Number(fields[3]),
    firstPartSequence: Number(fields[4]),
    checkpointSequence: Number(fields[5]),
  };
}

/** The position after the log's last whole frame, with this message. */
export function endOf({ position, frameCount }: Envelope): number {
  return position + frameCount;
}

export function batchSequenceOf(message: Message): number {
  return message.firstPartSequence || message.sequence;
}

/** Where the log's last whole checkpoint starts, with this message; 0 if it has none. */
export function latestCheckpointOf(message: Message): number {
  const completesCheckpoint = message.isCheckpoint && message.frameCount > 0;
  return completesCheckpoint ? batchSequenceOf(message) : message.checkpointSequence;
}
