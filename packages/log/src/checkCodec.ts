import type { BirthEvent, FactEvent } from '@tidepet/core';
import { logError } from './errors.js';
import { encodeAndReadBack } from './frames.js';
import { createHeader } from './header.js';
import type { Codec } from './ports/codec.js';

const SAMPLE_BIRTH: BirthEvent = {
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

/** Throws if the codec cannot write a whole log, as when its key is missing. It writes nothing. */
export function checkCodec(codec: Codec): void {
  createHeader(codec);
  encodeAndReadBack(codec, [SAMPLE_BIRTH]);
  try {
    encodeAndReadBack(codec, [SAMPLE_FACT]);
  } catch (error) {
    const check = `The codec "${codec.name}" does not give back a fact that it was given.`;
    throw logError('codec-without-facts', check, {}, error);
  }
}
