import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import {
  effectiveTick,
  WorldFold,
  type LogEvent,
  type OriginEvent,
  type PetError,
} from '@tidepet/core';
import { openLog, verifyLog, type Codec, type LogLocation, type Verification } from '@tidepet/log';

export const CODECS: readonly Codec[] = [jsonCodec, protobufCodec, msgpackCodec];

export interface LogContents {
  readonly origin: OriginEvent;
  /** Without the checkpoints. */
  readonly events: LogEvent[];
  readonly checkpointTicks: number[];
  readonly notices: PetError[];
}

export async function readLog(location: LogLocation, codecs = CODECS): Promise<LogContents> {
  const notices: PetError[] = [];
  const reader = await openLog({ ...location, codecs, onWarning: (one) => notices.push(one) });
  const contents: LogContents = { origin: reader.origin, events: [], checkpointTicks: [], notices };
  try {
    for await (const batch of reader.read()) {
      for (const event of batch.events) {
        if (event.type === 'checkpoint') contents.checkpointTicks.push(event.world.tick);
        else contents.events.push(event);
      }
    }
    return contents;
  } finally {
    await reader.close();
  }
}

export async function verify(location: LogLocation, codecs = CODECS): Promise<Verification> {
  const reader = await openLog({ ...location, codecs });
  return verifyLog(reader).finally(() => reader.close());
}

function applyThrough(fold: WorldFold, events: readonly LogEvent[], tick: number): void {
  for (const event of events) {
    if ((effectiveTick(event) ?? 0) <= tick) fold.apply(event);
  }
}

/** The world from the events alone, with no log. The default tick is the end of their input. */
export function replayed([birth, ...events]: readonly LogEvent[], tick?: number): WorldFold {
  const fold = new WorldFold(birth as OriginEvent);
  applyThrough(fold, events, tick ?? Infinity);
  fold.advanceTo(tick ?? fold.endTick);
  return fold;
}

/** The world from the log's nearest checkpoint. */
export async function sought(location: LogLocation, tick: number): Promise<WorldFold> {
  const reader = await openLog({ ...location, codecs: CODECS });
  try {
    const { fold, position } = await reader.seek(tick);
    for await (const { events } of reader.read({ fromPosition: position })) {
      applyThrough(fold, events, tick);
    }
    fold.advanceTo(tick);
    return fold;
  } finally {
    await reader.close();
  }
}
