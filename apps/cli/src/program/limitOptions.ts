import type { Limits } from '@tidepet/run';
import { InvalidArgumentError, type Command } from 'commander';
import { parseTimeMs } from './values.js';

const TOKEN_UNITS: Readonly<Record<string, number>> = { '': 1, k: 1e3, m: 1e6 };

export interface LimitFlags {
  /** In milliseconds, as is `maxSilence`. */
  readonly maxTime?: number;
  readonly maxSilence?: number;
  readonly maxCost?: number;
  readonly maxTokens?: number;
  readonly stopOnLoop?: boolean;
}

/** Some programs take 0 for no limit, and others for no allowance, so it is refused. */
function aboveZero(value: number, advice: string): number {
  if (value > 0) return value;
  throw new InvalidArgumentError(advice);
}

function parseLimitMs(text: string): number {
  return aboveZero(parseTimeMs(text), 'Give a time above 0, or leave the flag out.');
}

function parseUsd(text: string): number {
  const [, amount] = /^\$?(\d*\.?\d+)$/.exec(text) ?? [];
  return aboveZero(Number(amount), 'Give an amount of US dollars above 0, such as 5 or 0.50.');
}

function parseTokens(text: string): number {
  const [, count, unit = ''] = /^(\d+(?:\.\d+)?)([km]?)$/.exec(text.toLowerCase()) ?? [];
  const tokens = Math.round(Number(count) * (TOKEN_UNITS[unit] ?? NaN));
  return aboveZero(tokens, 'Give a number above 0, such as 50000, 500k or 2m.');
}

/** `action` is what happens at a limit, such as "stop it". */
export function takingLimits(command: Command, action: string): Command {
  return command
    .option('--max-time <time>', `${action} after this long, such as 30m`, parseLimitMs)
    .option('--max-silence <time>', `${action} after this long with no sign of life`, parseLimitMs)
    .option('--max-cost <usd>', `${action} past this cost, in US dollars`, parseUsd)
    .option('--max-tokens <n>', `${action} past this many tokens, cached ones too`, parseTokens)
    .option('--stop-on-loop', `${action} when the same calls repeat in a loop`);
}

export function limitsOf(flags: LimitFlags): Limits {
  const { maxTime, maxSilence, maxCost, maxTokens, stopOnLoop } = flags;
  return {
    maxTimeMs: maxTime,
    maxSilenceMs: maxSilence,
    maxCostUsd: maxCost,
    maxTokens,
    stopOnLoop,
  };
}
