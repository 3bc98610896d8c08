import { CHANNELS } from '@tidepet/core';
import {
  alignColumns,
  costText,
  formatDuration,
  formatTokens,
  markdownTable,
  summaryMarkdown,
  summaryText,
  totalUsage,
  type TotalUsage,
  type RunOutcome,
  type Summary,
} from '@tidepet/projections';
import { shownName } from './shownName.js';

export type PetSummary = Summary & { readonly name: string; readonly codec?: string };

const TOTALLED = [
  'durationMs',
  'toolCalls',
  'failedToolCalls',
  'declinedToolCalls',
  'errors',
  'agents',
  'waitingMs',
  'loopCount',
] as const;
/** A set's outcome is the first of these that any of its pets has. */
const WORST_FIRST: readonly RunOutcome[] = [
  'failed',
  'stopped',
  'interrupted',
  'unknown',
  'running',
  'succeeded',
];
const COLUMNS = [
  'Pet',
  'Outcome',
  'Format',
  'Duration',
  'Calls',
  'Failed',
  'Errors',
  'Waited',
  'Loops',
  'Tokens',
  'Cost',
  'Codec',
];

/** Each figure is the sum over the pets that can give it. */
export type PetSetSummary = Pick<Summary, (typeof TOTALLED)[number] | 'activeMs' | 'isEmpty'> & {
  readonly outcome: RunOutcome;
  readonly usage: TotalUsage | null;
  readonly format: 'pets';
  readonly stateHash: null;
  readonly pets: readonly PetSummary[];
};

function byStart(left: Summary, right: Summary): number {
  return (left.startedAt ?? '').localeCompare(right.startedAt ?? '');
}

export function summarisePetSet(pets: readonly PetSummary[]): PetSetSummary {
  const total = (figureOf: (pet: Summary) => number | null): number =>
    pets.reduce((sum, pet) => sum + (figureOf(pet) ?? 0), 0);
  const totals = TOTALLED.map((key) => [key, total((pet) => pet[key])]);
  const activeMs = CHANNELS.map((channel) => [channel, total((pet) => pet.activeMs[channel])]);
  return {
    outcome: WORST_FIRST.find((word) => pets.some((pet) => pet.outcome === word)) ?? 'unknown',
    usage: totalUsage(pets.map((pet) => pet.usage)),
    format: 'pets',
    ...(Object.fromEntries(totals) as Pick<Summary, (typeof TOTALLED)[number]>),
    activeMs: Object.fromEntries(activeMs) as Summary['activeMs'],
    isEmpty: pets.every((pet) => pet.isEmpty),
    stateHash: null,
    pets: pets.toSorted(byStart),
  };
}

function rowOf(name: string, summary: PetSummary | PetSetSummary): string[] {
  const { durationMs, toolCalls, failedToolCalls, errors, waitingMs, loopCount } = summary;
  const time = (timeMs: number | null): string => (timeMs === null ? '?' : formatDuration(timeMs));
  const format = 'pets' in summary ? '' : summary.format;
  const cells = [
    name,
    summary.outcome,
    format,
    time(durationMs),
    toolCalls,
    failedToolCalls,
    errors,
  ];
  const codec = 'pets' in summary ? '' : summary.codec;
  const { usage } = summary;
  const spent = [usage && formatTokens(usage.totalTokens), usage && costText(usage)];
  return [...cells, time(waitingMs), loopCount, ...spent, codec].map((cell) => String(cell ?? '?'));
}

function rowsOf(set: PetSetSummary): string[][] {
  return [...set.pets.map((pet) => rowOf(shownName(pet.name), pet)), rowOf('All', set)];
}

export function petSetText(set: PetSetSummary): string {
  if (set.pets.length === 0) return 'There are no pets to show.\n';
  const sections = set.pets.map((pet) => `Pet ${shownName(pet.name)}\n${summaryText(pet)}`);
  return [`${alignColumns([COLUMNS, ...rowsOf(set)]).join('\n')}\n`, ...sections].join('\n');
}

export function petSetMarkdown(set: PetSetSummary): string {
  const overview =
    set.pets.length === 0 ? 'There are no pets to show.' : markdownTable(COLUMNS, rowsOf(set));
  const sections = set.pets.map((pet) => summaryMarkdown(pet, `Pet ${shownName(pet.name)}`));
  return [`# Tidepet report\n\n${overview}\n`, ...sections].join('\n');
}
