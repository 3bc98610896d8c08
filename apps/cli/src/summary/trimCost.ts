import { isDeepStrictEqual } from 'node:util';
import type { LogEvent } from '@tidepet/core';
import type { LogReader } from '@tidepet/log';
import { formatCount, GuardedFold, plainText, viewsOf } from '@tidepet/projections';
import { usageFact, type Projection } from '@tidepet/runtime';

const MAX_SHOWN_ROWS = 4;

function nounOf(event: LogEvent): string | undefined {
  if (event.type === 'span-ended' && event.span.isToolCall) return 'tool call';
  if (event.type !== 'fact') return undefined;
  if (event.kind === usageFact.kind) return 'usage fact';
  return event.kind.startsWith('tidepet.') ? undefined : `${event.kind} fact`;
}

function viewText(fold: GuardedFold): string {
  const [view] = viewsOf([fold]).views;
  if (view === undefined) return 'nothing';
  const rows = view.rows.slice(0, MAX_SHOWN_ROWS).map((row) => {
    const isNamed = view.columns.join() === 'Name,Value';
    const cells = row.map((cell, index) => `${view.columns[index]} ${cell ?? 'unknown'}`);
    return isNamed ? row.join(' ') : cells.join(', ');
  });
  return [...rows, ...(view.rows.length > MAX_SHOWN_ROWS ? ['…'] : [])].join('; ');
}

function changeOf(whole: GuardedFold, trimmed: GuardedFold): string[] {
  if (isDeepStrictEqual(whole.state, trimmed.state)) return [];
  const { projection } = whole;
  const [before, after] = [viewText(whole), viewText(trimmed)];
  const change = before === after ? 'loses part of its state' : `goes from ${before} to ${after}`;
  return [`The projection ${projection.name} ${change}.`];
}

/** Sentences on what projections lose if the log starts at the checkpoint in this position. */
export async function trimCost(
  reader: LogReader,
  originPosition: number,
  projections: readonly Projection[],
): Promise<string[]> {
  const counts = new Map<string, number>();
  const whole = projections.map((projection) => new GuardedFold(projection, reader.origin));
  let trimmed: GuardedFold[] = [];
  for await (const { position, events } of reader.read()) {
    const [first] = events;
    if (position === originPosition && first?.type === 'checkpoint') {
      if (projections.length === 0) break;
      trimmed = projections.map((projection) => new GuardedFold(projection, first));
    }
    for (const fold of [...whole, ...trimmed]) fold.add(events);
    if (position >= originPosition) continue;
    for (const noun of events.flatMap((event) => nounOf(event) ?? [])) {
      counts.set(noun, (counts.get(noun) ?? 0) + 1);
    }
  }
  const lost = [...counts].map(([noun, count]) => formatCount(count, noun)).join(', ');
  return [
    `The summary and all projections lose what came before${lost && `: ${lost}`}.`,
    ...trimmed.flatMap((fold, index) => changeOf(whole[index] as GuardedFold, fold)),
  ].map(plainText);
}
