import type { BirthEvent } from '@tidepet/core';
import { encodeAndReadBack } from './frames.js';
import { createHeader } from './header.js';
import type { Codec } from './ports/codec.js';

const SAMPLE_BIRTH: BirthEvent = {
  type: 'birth',
  pet: { expressionVersion: 2, wild: false, format: 'unknown', timing: 'recorded', labels: {} },
};

/** Throws unless the codec can start a log, as when its key is missing. It writes nothing. */
export function checkCodec(codec: Codec): void {
  createHeader(codec);
  encodeAndReadBack(codec, [SAMPLE_BIRTH]);
}
