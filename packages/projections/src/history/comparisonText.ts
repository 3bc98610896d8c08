import { alignColumns } from '../summary/formatSummary.js';
import { formatCount, formatShare, formatTokens, formatUsd } from '../text/amounts.js';
import { formatDuration } from '../text/duration.js';
import { plainText } from '../text/plainText.js';
import { MIN_RUNS_TO_JUDGE, type Comparison, type Difference, type Side } from './compareRuns.js';
import type { Unit } from './measures.js';
import type { RunTotals } from './runTotals.js';

const LISTED_UNCLEAR_CHANGES = 3;
const FORMATS: Record<Unit, (figure: number) => string> = {
  share: formatShare,
  ms: formatDuration,
  usd: formatUsd,
  count: (count) => (count < 100 ? String(Number(count.toFixed(1))) : formatTokens(count)),
};
const EVIDENCE_WORDS: Record<Difference['evidence'], string> = {
  clear: 'clear',
  'may-be-chance': 'may be chance',
  'too-few-runs': 'too few runs to tell',
};

function isOneToOne({ a, b }: Comparison): boolean {
  return a.runs === 1 && b.runs === 1;
}

function figureText(unit: Unit, { figure, calls, failed = 0 }: Side): string {
  if (figure === null) return calls === 0 ? 'no calls' : 'unknown';
  const counts = calls ? ` (${formatTokens(failed)} of ${formatTokens(calls)})` : '';
  return FORMATS[unit](figure) + counts;
}

function changeText({ unit, a, b, verdict }: Difference): string {
  if (a.figure === null || b.figure === null || verdict === 'same') return '';
  const sign = b.figure > a.figure ? '+' : '-';
  const size = Math.abs(b.figure - a.figure);
  if (unit === 'share') return `${sign}${Number((size * 100).toFixed(1))} points`;
  if (a.figure === 0) return sign + FORMATS[unit](size);
  const times = b.figure / a.figure;
  return times >= 2 ? `${times.toFixed(1)} times` : sign + formatShare(size / a.figure);
}

/** One run has an outcome, and no rate. */
function inWords(difference: Difference, comparison: Comparison): [string, string, string, string] {
  const { name, title, unit, a, b } = difference;
  if (name === 'testsPassedRate' && isOneToOne(comparison)) {
    const answerOf = ({ figure }: Side): string => (figure === 1 ? 'yes' : 'no');
    const [inA = '', inB = ''] = [a, b].map((side) =>
      side.figure === null ? 'unknown' : answerOf(side),
    );
    return [title, inA, inB, ''];
  }
  if (name !== 'successRate' || !isOneToOne(comparison)) {
    return [title, figureText(unit, a), figureText(unit, b), changeText(difference)];
  }
  const outcomeOf = ({ outcomes }: RunTotals): string =>
    Object.entries(outcomes).find(([, count]) => count > 0)?.[0] ?? 'unknown';
  return ['Outcome', outcomeOf(comparison.a), outcomeOf(comparison.b), ''];
}

function changeList(heading: string, changes: readonly Difference[], all: Comparison): string[] {
  const rows = changes.map((change) => {
    const [title, a, b, size] = inWords(change, all);
    const where = change.job === undefined ? '' : ` of job ${change.job}`;
    return [change.verdict, title + where, `${a} → ${b}`, size];
  });
  return rows.length === 0 ? [] : [heading, ...alignColumns(rows).map((row) => `  ${row}`), ''];
}

function findings(comparison: Comparison): string[] {
  const { a, b, changes } = comparison;
  if (changes.length === 0) return ['Nothing that both show has changed.', ''];
  if (Math.min(a.runs, b.runs) < MIN_RUNS_TO_JUDGE) {
    const heading = `What changed most (with under ${MIN_RUNS_TO_JUDGE} runs a side, it may be chance):`;
    return changeList(heading, changes.slice(0, MIN_RUNS_TO_JUDGE), comparison);
  }
  const clear = changes.filter(({ evidence }) => evidence === 'clear');
  if (clear.length > 0) return changeList('What changed most:', clear, comparison);
  const heading = 'Nothing changed by more than chance would explain. The largest differences:';
  return changeList(heading, changes.slice(0, LISTED_UNCLEAR_CHANGES), comparison);
}

function table(comparison: Comparison): string[] {
  const rows = comparison.measures.map((difference) => {
    const { a, b, verdict, evidence } = difference;
    if (isOneToOne(comparison)) return inWords(difference, comparison);
    const judged = verdict === 'worse' || verdict === 'better' ? EVIDENCE_WORDS[evidence] : '';
    return [...inWords(difference, comparison), `${a.runs} and ${b.runs}`, judged];
  });
  const more = isOneToOne(comparison) ? [] : ['Runs that show it', 'Evidence'];
  return alignColumns([['', 'A', 'B', 'Change', ...more], ...rows]);
}

function notes(comparison: Comparison): string[] {
  const hasOtherEndings = comparison.changes.some(({ name, evidence }) => {
    return name === 'successRate' && evidence === 'clear';
  });
  const hasOtherTests = comparison.changes.some(({ name }) => name === 'testsPassedRate');
  const isEstimated = [comparison.a, comparison.b].some(({ usage }) =>
    usage?.byModel.some(({ costSource }) => costSource === 'estimated'),
  );
  return [
    ...(isOneToOne(comparison) ? [] : ['Times are medians. Other amounts are means of one run.']),
    ...(hasOtherEndings ? ['Runs that fail early make a side look quick and cheap.'] : []),
    ...(hasOtherTests
      ? ['Go by the tests first: it is quick and cheap to leave them failing.']
      : []),
    ...(isEstimated ? ['Costs include estimates from list prices.'] : []),
  ];
}

/** `titles` say what A and B are. */
export function comparisonText(comparison: Comparison, titles: readonly [string, string]): string {
  const lines = [
    `A: ${plainText(titles[0])} (${formatCount(comparison.a.runs, 'run')})`,
    `B: ${plainText(titles[1])} (${formatCount(comparison.b.runs, 'run')})`,
    '',
    ...findings(comparison),
    ...table(comparison),
    '',
    ...notes(comparison),
  ];
  return `${lines.join('\n').trimEnd()}\n`;
}
