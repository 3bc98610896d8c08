import {
  CHANNEL_CAPTIONS,
  formatClock,
  formatDuration,
  plainText,
  type Bar,
} from '@tidepet/projections';
import type { Target } from './sheet.js';

const OUTCOME_WORDS: Record<Bar['outcome'], string> = {
  ok: 'succeeded',
  failed: 'failed',
  declined: 'declined',
  unknown: 'outcome unknown',
  open: 'not ended',
};

const PLURALS: Record<Bar['kind'], string> = {
  call: 'calls',
  model: 'replies of the model',
  wait: 'waits for a person',
  work: 'pieces of work',
};

export function barTitle({ kind, label, channel, count }: Bar): string {
  if (count > 1)
    return [count, kind === 'call' && plainText(label), PLURALS[kind]].filter(Boolean).join(' ');
  if (kind === 'wait') return `Waiting for a person${label && ` (${plainText(label)})`}`;
  return kind === 'model' ? 'Model' : plainText(label) || CHANNEL_CAPTIONS[channel];
}

export function barTarget(bar: Bar, isTimed: boolean): Target {
  const { kind, startMs, endMs, outcome, count } = bar;
  const isCall = (kind === 'call' || bar.label !== '') && count === 1;
  const hasOutcome = isCall || outcome === 'failed' || outcome === 'open';
  const details = [
    isTimed && formatDuration(endMs - startMs),
    hasOutcome && OUTCOME_WORDS[outcome],
    `at ${formatClock(startMs)}`,
  ];
  const detail = details.filter(Boolean).join(' · ');
  return { title: barTitle(bar), detail, atMs: startMs, untilMs: count > 1 ? endMs : undefined };
}
