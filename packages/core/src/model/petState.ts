import { Fields } from '../errors/fields.js';
import type { Place } from '../errors/petError.js';
import { CHANNELS, type Channel } from './channels.js';

export interface PetState {
  readonly activity: number;
  readonly coherence: number;
  readonly attention: number;
  readonly channel: Channel;
  /** 0 means no signal. */
  readonly observed: number;
  readonly roamX: number;
  readonly roamY: number;
  readonly flip: number;
  readonly lit: number;
}

export function readPetState(value: unknown, place?: Place): PetState {
  const fields = new Fields(value, 'invalid-state', place);
  return {
    activity: fields.number('activity', 0, 1),
    coherence: fields.number('coherence', 0, 1),
    attention: fields.number('attention', 0, 1),
    channel: fields.oneOf('channel', CHANNELS),
    observed: fields.number('observed', 0, 1),
    roamX: fields.number('roamX', -1, 1),
    roamY: fields.number('roamY', -1, 1),
    flip: fields.number('flip', -1, 1),
    lit: fields.number('lit', 0, 1),
  };
}
