import type { CheckName } from '@tidepet/core';
import type { Program } from './classify.js';
import { showsFailures } from './filters.js';
import { Output, type Summaries } from './output.js';
import type { Part } from './plan.js';
import { RUNNERS, type Runner } from './summaryTable.js';

const PRINTS_FILES = /^(?:cat|head|tail|less|more|bat|tac|sed|awk|[ef]?grep|rg|Get-Content)$/;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|json|py|go|rs|java|kt|rb|cs|php|[ch](?:pp)?|cc|toml|ya?ml)$/;
const SELDOM_FAILS = new Set<unknown>(['setup', 'edit']);
const EXIT_STATUS = /\$\?|\$\{?(?:PIPESTATUS|pipestatus)/;
const PRINTS_LOGS = /^(?:logs|--log(?:-failed)?|capture-pane)$/;

export function runsOf(parts: readonly Part[]): number {
  return parts.reduce((total, { runs }) => total + runs, 0);
}

/** Whether a summary could come from something else than this run of the check. */
export function mayQuoteSummary(
  check: CheckName,
  own: readonly Part[],
  all: readonly Part[],
): boolean {
  // If a command was not reached, its file still holds an earlier run.
  const mayBeOld = ({ reader, needs, isConditional }: Part): boolean =>
    reader !== undefined &&
    (isConditional ||
      needs.some((need) => !SELDOM_FAILS.has(need.kinds[0]) && !reader.needs.includes(need)));
  const ownFiles = own.flatMap(({ outputFile = [], filters = [] }) => {
    return [outputFile, ...filters.map(({ name, args }) => (name === 'tee' ? args : []))].flat();
  });
  const quotes = ({ program: { name, args }, kinds }: Part): boolean => {
    if (kinds[0] === 'setup') return new Output(args.join(' ')).summariesOf(check).passes.size > 0;
    if (kinds[0] !== 'read' && kinds[0] !== 'search')
      return args.some((arg) => PRINTS_LOGS.test(arg));
    const file = args.at(-1) ?? '';
    const isOthers = all.some(({ outputFile }) => outputFile === file);
    return (
      PRINTS_FILES.test(name) && !ownFiles.includes(file) && !isOthers && !CODE_FILE.test(file)
    );
  };
  return own.some(mayBeOld) || all.some((part) => !own.includes(part) && quotes(part));
}

/** Whether the check is followed by such as `echo "exit: $?"`, and that has printed a failure. */
export function hasEchoedFailure(
  own: readonly Part[],
  all: readonly Part[],
  output: Output,
): boolean {
  const ends = own.map(({ program, filters }) => filters?.at(-1) ?? program);
  return all.some(({ program }, place) => {
    const before = all[place - 1]?.program;
    if (program.name !== 'echo' || !before || !ends.includes(before)) return false;
    const [start = '', rest] = program.args.join(' ').trim().split(EXIT_STATUS);
    const isFailure = (line: string): boolean =>
      line.startsWith(start) && /^[1-9]\d*(?! ?\w)/.test(line.slice(start.length));
    return rest !== undefined && output.lines.some(isFailure);
  });
}

/** Cargo says `Finished` and Maven `BUILD SUCCESS`, whatever they were asked to do. */
export function isBorrowed(
  own: readonly Part[],
  all: readonly Part[],
  passes: Summaries['passes'],
): boolean {
  const speakers = [...passes.keys()].flatMap(({ programs }) => programs);
  const speaks = ({ program }: Part): boolean => speakers.includes(program.name);
  return !own.every(speaks) && all.some((part) => speaks(part) && !own.includes(part));
}

/** A task may print any runner's summary. A program that is in the table prints only its own. */
function mayPrint({ program: { name, isTask } }: Part, runner: Runner): boolean {
  if (isTask || runner.programs.includes(name)) return true;
  return !RUNNERS.some(({ check, programs }) => check === runner.check && programs.includes(name));
}

function shownBy({ reader, filters }: Part): Program | undefined {
  return reader?.program ?? filters?.at(-1);
}

/** Whether each run has a passing summary, and no filter could have hidden a failure beside it. */
export function hasPassForEach(
  own: readonly Part[],
  unproven: readonly Part[],
  all: readonly Part[],
  passes: Summaries['passes'],
  output: Output,
): boolean {
  const countOf = (runner: Runner): number => {
    const seen = passes.get(runner) ?? 0;
    if (!runner.sumsEachPackage) return seen;
    const named = own.filter(({ program }) => runner.programs.includes(program.name));
    return Math.min(seen, Math.max(1, runsOf(named)));
  };
  const covers = (runners: readonly Runner[], parts: readonly Part[]): boolean =>
    runners.reduce((total, runner) => total + countOf(runner), 0) >= runsOf(parts);
  const seen = [...passes.keys()];
  const hasPass = (part: Part): boolean => {
    const runners = seen.filter((runner) => mayPrint(part, runner));
    const alike = own.filter(({ program }) => program.name === part.program.name);
    const sharing = own.filter((other) => shownBy(other) === shownBy(part));
    const filterRuns = all.find(({ program }) => program === shownBy(part))?.runs ?? 1;
    const isShared = runsOf(sharing) > filterRuns;
    // Each run may have overwritten the one before.
    if (isShared && part.reader) return false;
    return (
      covers(runners, alike) &&
      runners.every((runner) => showsFailures(part, runner, output, isShared))
    );
  };
  return covers(seen, own) && unproven.every(hasPass);
}
