import type { Projection } from '@tidepet/plugin-api';
import { summarise, type Summary } from '@tidepet/projections';
import { openInput, type InputOptions } from './openInput.js';

export interface SummariseInputOptions extends InputOptions {
  readonly projections?: readonly Projection[] | undefined;
}

/** Opens a log or a file, summarises it, and closes it. */
export async function summariseInput(
  address: string,
  options: SummariseInputOptions,
): Promise<Summary> {
  const input = await openInput(address, options);
  const { hasWriter } = input;
  const summary = summarise(input.events(), { projections: options.projections, hasWriter });
  return summary.finally(() => input.close());
}
