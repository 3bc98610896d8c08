import type { FactEvent, LogEvent } from '@tidepet/core';
import { logError } from '../errors.js';
import { encodeAndReadBack } from '../frames.js';
import type { Codec } from '../ports/codec.js';
import type { OpenOptions } from '../ports/store.js';

const SAMPLE_FACT: FactEvent = {
  type: 'fact',
  kind: 'tidepet.sample',
  atMs: 1.5,
  agentId: '0a1b2c3d',
  data: { flag: true, number: 0.1, word: 'word' },
};

interface FilterOptions extends OpenOptions {
  readonly codec: Codec;
  readonly name: string;
}

function carriesFacts({ codec, name, onWarning }: FilterOptions): boolean {
  try {
    encodeAndReadBack(codec, [SAMPLE_FACT]);
    return true;
  } catch (error) {
    const check = `The codec "${codec.name}" cannot carry facts. All other events are kept.`;
    onWarning?.(logError('facts-dropped', check, { log: name }, error));
    return false;
  }
}

/** Says which events to write. A codec that is older than facts is tried once, at the first. */
export function factFilter(options: FilterOptions): (event: LogEvent) => boolean {
  let keepsFacts: boolean | undefined;
  return (event) => event?.type !== 'fact' || (keepsFacts ??= carriesFacts(options));
}
