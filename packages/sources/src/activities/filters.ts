import type { Program } from './classify.js';
import type { Output } from './output.js';
import type { Part } from './plan.js';
import type { Runner } from './summaryTable.js';

const KEEPS_ALL = /^(?:cat|tee|sort|uniq|less|more|ts|Out-String|Tee-Object)$/;
const GREPS = /^(?:[ef]?grep|rg)$/;
const GREP_VALUE_FLAG = /^-[ABC]$/;
/** With one of these, grep shows pieces of lines, or not all that match. */
const GREP_CUTS = /^-[a-zA-Z]*[mocql]|^--(?:only|max|count|quiet|invert)/;
const FIRST_LINES = /^-n 1,(\d+)p$/;
const FIRST_COLUMNS = /^-c ?1?-\d{3,}$/;
const DEFAULT_LINES = 10;
/** An agent may trim the blank lines at the ends of an output. */
const TRIMMED_LINES = 2;

function lineLimit({ args }: Program): number {
  const text = args.join(' ');
  if (/(?:^| )(?:-c|--bytes|-n ?[-+])/.test(text)) return 0;
  return Number(/(?:^| )(?:-n 1,|-n ?|--lines[= ]|-)(\d+)/.exec(text)?.[1] ?? DEFAULT_LINES);
}

/** Compares the plain words of a pattern, since a pattern from an agent must not be run. */
function grepKeeps({ args }: Program, line: string): boolean {
  const flags = args.filter((arg) => /^-[a-zA-Z]/.test(arg)).join('');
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

/** What a part's output passes through on its way to the agent. Undefined if it does not arrive. */
function filtersOf({ filters, outputFile, reader }: Part): Program[] | undefined {
  if (outputFile === undefined) return filters;
  const later = reader && filtersOf(reader);
  if (!filters || !reader || !later) return undefined;
  const args = reader.program.args.filter((arg) => arg !== outputFile);
  return [...filters, { ...reader.program, args }, ...later];
}

function namesOnePackage({ args }: Program): boolean {
  const [first, ...others] = args.filter((arg) => arg.startsWith('.'));
  return first !== undefined && others.length === 0 && !first.includes('...');
}

function grepShowsFailures(grep: Program, source: Program, runner: Runner): boolean {
  if (grep.args.some((arg) => GREP_CUTS.test(arg))) return false;
  if (!(runner.failureLines ?? []).every((line) => grepKeeps(grep, line))) return false;
  const pattern = grep.args.join(' ');
  const namesFailure = /fail|error/i.test(pattern);
  // A task may start several runners, so one summary does not speak for all.
  if (/(?:^| )-[a-zA-Z]*v/.test(pattern)) return !(namesFailure && source.isTask);
  if (source.isMany || source.fansOut) return false;
  return !source.isTask || namesFailure || !/pass|\bok\b|success/i.test(pattern);
}

/**
 * Whether a failure would still show beside this runner's passing summary. `isShared` says that
 * other runs go through the same filters.
 */
export function showsFailures(
  part: Part,
  runner: Runner,
  output: Output,
  isShared: boolean,
): boolean {
  const { program } = part;
  const filters = filtersOf(part);
  if (filters === undefined || (program.hasTimeout && runner.hasNoEnd && !namesOnePackage(program)))
    return false;
  const isSorted = filters.some(({ name }) => name === 'sort');
  const needsWhole = isShared || isSorted || program.isMany || runner.forgetsFailures;
  if (needsWhole && output.isCut) return false;
  return filters.every((filter, place) => {
    const { name, args } = filter;
    if (GREPS.test(name)) return grepShowsFailures(filter, program, runner);
    if (name === 'tail' && !needsWhole) return true;
    if (name === 'cut') return FIRST_COLUMNS.test(args.join(' '));
    if (name === 'head' || name === 'tail' || FIRST_LINES.test(args.join(' '))) {
      const isLast = place === filters.length - 1;
      return isLast && output.lines.length + TRIMMED_LINES < lineLimit(filter);
    }
    if (name === 'sed') return args.every((arg) => /^(?:-[Er]$|s\W)/.test(arg));
    return KEEPS_ALL.test(name);
  });
}
