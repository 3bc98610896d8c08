import { MAX_LABEL_UNITS, MAX_TICK, tickToMs } from '@tidepet/core';
import { InvalidArgumentError } from 'commander';
import type { Labels } from '../labels.js';

const UNIT_MS: Readonly<Record<string, number>> = {
  ms: 1,
  s: 1000,
  m: 60_000,
  min: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  w: 604_800_000,
};
const PLAIN_SECONDS = /^\d+(\.\d+)?$/;
const CLOCK = /^\d+(:[0-5]?\d){1,2}(\.\d+)?$/;
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|min|s|m|h|d|w) ?/gy;
/** Leaves room for the labels of the CI job. */
const MAX_GIVEN_LABELS = 12;
const MAX_KEY_UNITS = 40;

function sumOfAmounts(text: string): number {
  const amounts = [...text.matchAll(AMOUNT)];
  if (amounts.length === 0 || amounts.map(([whole]) => whole).join('') !== text) return NaN;
  return amounts.reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? NaN),
    0,
  );
}

/** `90`, `1:30`, `1m30s` or `7d`, in milliseconds. */
export function parseTimeMs(text: string): number {
  const isClock = PLAIN_SECONDS.test(text) || CLOCK.test(text);
  const timeMs = isClock
    ? 1000 * text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0)
    : sumOfAmounts(text);
  if (timeMs <= tickToMs(MAX_TICK)) return timeMs;
  throw new InvalidArgumentError('Give a time such as 90, 1:30, 1m30s or 7d, under 100 years.');
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function listOf<Word extends string>(
  words: readonly Word[],
): (text: string, earlier?: readonly Word[]) => Word[] {
  return (text, earlier = []) => {
    const given = text.split(',').map((word) => word.trim() as Word);
    if (given.every((word) => words.includes(word))) return [...new Set([...earlier, ...given])];
    throw new InvalidArgumentError(`Choose from: ${words.join(', ')}.`);
  };
}

export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function collectLabel(text: string, earlier: Labels = {}): Labels {
  const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Give KEY=VALUE.');
  if (!/^[A-Za-z][\w.-]*$/.test(key)) {
    throw new InvalidArgumentError(
      "A label's name starts with a letter, and has only letters, digits, _, . and -.",
    );
  }
  if (key.length > MAX_KEY_UNITS) {
    throw new InvalidArgumentError(`A label's name has at most ${MAX_KEY_UNITS} characters.`);
  }
  if (value.length > MAX_LABEL_UNITS) {
    throw new InvalidArgumentError(`A label's value has at most ${MAX_LABEL_UNITS} characters.`);
  }
  const labels = { ...earlier, [key]: value };
  if (Object.keys(labels).length <= MAX_GIVEN_LABELS) return labels;
  throw new InvalidArgumentError(`Give at most ${MAX_GIVEN_LABELS} labels.`);
}
