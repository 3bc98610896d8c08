import type { Program } from './classify.js';
import type { Output } from './output.js';
import type { Runner } from './summaryTable.js';

const KEEPS_ALL = /^(?:cat|tee|sort|uniq|less|more|ts|Out-String|Tee-Object)$/;
const GREPS = /^(?:[ef]?grep|rg)$/;
const GREP_VALUE_FLAG = /^-[ABC]$/;
const DEFAULT_LINES = 10;
/** An agent may trim the blank lines at the ends of an output. */
const TRIMMED_LINES = 2;

function lineLimit({ args }: Program): number {
  const text = args.join(' ');
  if (/(?:^| )(?:-c|--bytes|-n ?[-+])/.test(text)) return 0;
  return Number(/(?:^| )(?:-n ?|--lines[= ]|-)(\d+)/.exec(text)?.[1] ?? DEFAULT_LINES);
}

/** Compares the plain words of a pattern, since a pattern from an agent must not be run. */
function grepKeeps({ args }: Program, line: string): boolean {
  const flags = args.filter((arg) => /^-[a-zA-Z]/.test(arg)).join('');
  if (/[mocql]/.test(flags)) return false;
  const fold = (text: string): string => (flags.includes('i') ? text.toLowerCase() : text);
  const patterns = args.filter(
    (arg, place) => !arg.startsWith('-') && !GREP_VALUE_FLAG.test(args[place - 1] ?? ''),
  );
  const isMatch = patterns
    .flatMap((pattern) => pattern.split('|'))
    .some((choice) => {
      const words = choice
        .split(/\[[^\]]*\]|\\[a-zA-Z]|[\\^$.*+?()]/)
        .filter((word) => word.trim() !== '');
      return words.length > 0 && words.every((word) => fold(line).includes(fold(word)));
    });
  return isMatch !== flags.includes('v');
}

/** Whether a failure would still show beside this runner's passing summary, after these filters. */
export function showsFailures(
  filters: readonly Program[],
  runner: Runner,
  output: Output,
  isMany: boolean,
): boolean {
  const needsWhole = isMany || runner.forgetsFailures === true;
  if (needsWhole && output.isCut) return false;
  return filters.every((filter, place) => {
    const { name, args } = filter;
    if (GREPS.test(name))
      return (runner.failureLines ?? []).every((line) => grepKeeps(filter, line));
    if (name === 'tail' && !needsWhole) return true;
    if (name === 'sed') return args.every((arg) => /^(?:-[Er]$|s\W)/.test(arg));
    if (name !== 'head' && name !== 'tail') return KEEPS_ALL.test(name);
    const isLast = place === filters.length - 1;
    return isLast && output.lines.length + TRIMMED_LINES < lineLimit(filter);
  });
}
