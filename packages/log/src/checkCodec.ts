import type { BirthEvent, FactEvent } from '@tidepet/core';
import { andThen, catching } from './awaitable.js';
import { logError } from './errors.js';
import { encodeAndReadBack } from './frames.js';
import { createHeader } from './header.js';
import type { Codec } from './ports/codec.js';

export const SAMPLE_BIRTH: BirthEvent = {
  type: 'birth',
  pet: { expressionVersion: 2, wild: false, format: 'unknown', timing: 'recorded', labels: {} },
};

const SAMPLE_FACT: FactEvent = {
  type: 'fact',
  kind: 'tidepet.sample',
  atMs: 1.5,
  agentId: '0a1b2c3d',
  data: { flag: true, number: 0.1, word: 'word' },
};

function checkFacts(codec: Codec): void | Promise<void> {
  const check = `The codec "${codec.name}" does not give back a fact that it was given.`;
  return catching(
    () => andThen(encodeAndReadBack(codec, [SAMPLE_FACT]), () => undefined),
    (cause) => {
      throw logError('codec-without-facts', check, {}, cause);
    },
  );
}

/**
 * Fails if the codec cannot write a whole log, as when its key is missing. It writes nothing. Await
 * it: it returns a promise if the codec does.
 */
export function checkCodec(codec: Codec): void | Promise<void> {
  createHeader(codec);
  return andThen(encodeAndReadBack(codec, [SAMPLE_BIRTH]), () => checkFacts(codec));
}
