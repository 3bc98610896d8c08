import { PetError, type LogEvent } from '@tidepet/core';
import type { Source } from '@tidepet/plugin-api';

export const TAPE = 'tape';
export const RECORDING = 'recording';
export const EVENTS = 'events';

export interface FormatResult {
  readonly events: Iterable<LogEvent>;
  /** No work was found in it. */
  readonly isEmpty?: boolean;
  readonly recording?: unknown;
  readonly problems?: readonly PetError[];
}

/** Takes one input's records, and makes a log of them. */
export interface FormatReader {
  readonly format: string;
  /** Returns false for a record that it has no use for. */
  read(record: unknown, line: number): boolean;
  finish(): FormatResult | Promise<FormatResult>;
}

export function sourceNamed(
  sources: readonly Source[],
  name: string,
  otherNames: readonly string[] = [],
): Source {
  const source = sources.find((candidate) => candidate.name === name);
  if (source !== undefined) return source;
  const names = [...sources.map((candidate) => candidate.name), ...otherNames];
  throw new PetError({
    code: 'unknown-part',
    message: `No source is named ${JSON.stringify(name)}.`,
    remedy: `Choose from: ${names.join(', ')}. Or load its plugin with --plugin.`,
  });
}
