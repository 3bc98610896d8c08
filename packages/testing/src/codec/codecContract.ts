import { PetError, readLogEvent, type LogEvent } from '@tidepet/core';
import type { Codec } from '@tidepet/log';
import { check, checkEqual, contractCase, failureOf, type ContractCase } from '../contract.js';
import { damaged } from './damage.js';
import { recordingCases } from './recordingCases.js';
import { HOSTILE_TEXTS, ORDINARY_TEXTS, Samples } from './samples.js';

const ROUNDS = 40;
const MUTATIONS = 600;

const FACTS: readonly LogEvent[] = [
  { type: 'fact', kind: 'empty', atMs: -0.25, data: {} },
  { type: 'fact', kind: 'acme.zero', atMs: 0, data: { flag: false, number: 0, word: '' } },
  {
    type: 'fact',
    kind: 'acme.full',
    atMs: 1e12 + 0.5,
    agentId: '00ff00ff',
    data: {
      big: Number.MAX_VALUE,
      flag: true,
      hash: '012345678901',
      small: 0.1,
      word: 'größer 🐋',
    },
  },
];

export interface CodecContractOptions {
  /** Chooses the sample events, recordings and damage. The default is 1. */
  readonly seed?: number;
  /**
   * Adds the rules that the built-in codecs keep: text with unpaired surrogates or a leading byte
   * order mark, labels named `__proto__`, and only a `PetError` for damaged bytes.
   */
  readonly strict?: boolean;
  /** Changes nothing, since every codec must carry facts. */
  readonly facts?: boolean;
}

/** Events as the log sees them: checked, and with only known keys. */
async function readEvents(codec: Codec, bytes: Uint8Array): Promise<unknown[]> {
  const events = await codec.decode(bytes);
  check(Array.isArray(events), 'decode must return an array');
  return events.map((event) => readLogEvent(event));
}

async function roundTrip(codec: Codec, events: readonly LogEvent[]): Promise<unknown[]> {
  return readEvents(codec, await codec.encode(events));
}

async function checkRoundTrip(codec: Codec, events: readonly LogEvent[]): Promise<void> {
  checkEqual(await roundTrip(codec, events), events, 'events');
}

/** The calls overlap, as those of a busy log do. */
async function checkIndependence(codec: Codec, samples: Samples): Promise<void> {
  const batches = [samples.events(), samples.events()];
  const before = JSON.stringify(batches);
  const encoded = await Promise.all(batches.map(async (events) => codec.encode(events)));
  check(JSON.stringify(batches) === before, 'encode must not change its events');
  // A reader that seeks never sees the frames before.
  const reads = [1, 0, 1].map(async (index) => {
    const events = await readEvents(codec, encoded[index] as Uint8Array);
    checkEqual(events, batches[index], `batch ${index}`);
  });
  await Promise.all(reads);
}

async function checkView(codec: Codec, events: readonly LogEvent[]): Promise<void> {
  const bytes = await codec.encode(events);
  const padded = new Uint8Array(bytes.length + 6).fill(0xff);
  padded.set(bytes, 3);
  const decoded = await codec.decode(padded.subarray(3, -3));
  checkEqual([...padded.subarray(3, -3)], [...bytes], 'the bytes after decoding');
  padded.fill(0);
  checkEqual(
    decoded.map((event) => readLogEvent(event)),
    events,
    'events',
  );
}

async function checkDamage(codec: Codec, samples: Samples, strict: boolean): Promise<void> {
  const events = samples.events();
  const bytes = await codec.encode(events);
  for (let round = 0; round < MUTATIONS; round++) {
    await readEvents(codec, damaged(bytes, samples)).catch((error: unknown) => {
      // The log turns a plugin's own exceptions into typed errors.
      if (strict && !(error instanceof PetError)) throw error;
    });
  }
  checkEqual(await readEvents(codec, bytes), events, 'events after damaged ones');
}

async function checkNoLaundering(codec: Codec, samples: Samples): Promise<void> {
  const bucket = samples.bucket(3);
  const faults = [
    { errors: 1.5 },
    { errors: -1 },
    { simTimeMs: 0 },
    { channel: 'new' },
    { lit: NaN },
  ];
  for (const fault of faults) {
    const events = [{ type: 'bucket', bucket: { ...bucket, ...fault } }] as LogEvent[];
    const subject = `a bucket with a bad ${Object.keys(fault).join()}`;
    const failure = await failureOf(() => roundTrip(codec, events), subject);
    if (!(failure instanceof PetError)) throw failure;
  }
}

/** The rules of the Codec port, and of `recordings` if the codec has them. */
export function codecContract(codec: Codec, options: CodecContractOptions = {}): ContractCase[] {
  const { seed = 1, strict = false } = options;
  const texts = strict ? [...HOSTILE_TEXTS, ...ORDINARY_TEXTS] : ORDINARY_TEXTS;
  const samples = (): Samples => new Samples(seed, texts);
  const eventCases = [
    contractCase('has a name of lower-case letters, digits and hyphens', () => {
      check(/^[a-z0-9][a-z0-9-]*$/.test(codec.name), `"${codec.name}" is not such a name`);
    }),
    contractCase('gives back an empty batch', () => checkRoundTrip(codec, [])),
    contractCase('gives back every type of event, with each double and character', async () => {
      const source = samples();
      for (let round = 0; round < ROUNDS; round++) await checkRoundTrip(codec, source.events());
    }),
    contractCase('gives back a long batch, in order', () => {
      const source = samples();
      return checkRoundTrip(codec, Array.from({ length: ROUNDS }, () => source.events()).flat());
    }),
    contractCase('reads each batch without any other', () => checkIndependence(codec, samples())),
    contractCase('reads a view of a larger buffer, and neither changes nor keeps it', () => {
      return checkView(codec, samples().events());
    }),
    contractCase('never turns a bad event into a good one', () => {
      return checkNoLaundering(codec, samples());
    }),
    contractCase('survives damaged bytes', () => checkDamage(codec, samples(), strict)),
    contractCase('gives back facts, with each type of field', () => {
      return checkRoundTrip(codec, [...FACTS, ...samples().events(), ...FACTS]);
    }),
  ];
  return [...eventCases, ...(codec.recordings ? recordingCases(codec.recordings, samples) : [])];
}
