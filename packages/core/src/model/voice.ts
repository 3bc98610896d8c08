import { Fields } from '../errors/fields.js';
import type { Place } from '../errors/petError.js';

const VOICE_KINDS = ['tone', 'noise'] as const;

/** One note. `start` and `duration` are in seconds of the pet's time; `frequency` is in Hz. */
export interface Voice {
  readonly id: string;
  readonly start: number;
  readonly duration: number;
  readonly frequency: number;
  readonly gain: number;
  readonly pan: number;
  readonly kind: (typeof VOICE_KINDS)[number];
}

export function readVoice(value: unknown, sampleRateHz: number, place?: Place): Voice {
  const fields = new Fields(value, 'invalid-voice', place);
  return {
    id: fields.text('id'),
    start: fields.number('start', 0, Number.MAX_VALUE),
    duration: fields.number('duration', Number.MIN_VALUE, 10),
    frequency: fields.number('frequency', Number.MIN_VALUE, sampleRateHz / 2),
    gain: fields.number('gain', 0, 1),
    pan: fields.number('pan', -1, 1),
    kind: fields.oneOf('kind', VOICE_KINDS),
  };
}
