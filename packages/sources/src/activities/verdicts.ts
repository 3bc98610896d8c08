import {
  CHECKS,
  type CallActivities,
  type CallActivity,
  type CheckName,
  type Verdict,
  type Verdicts,
} from '@tidepet/core';
import { showsFailures } from './filters.js';
import { Output, type Summaries } from './output.js';
import type { Part, Plan } from './plan.js';
import type { Kind } from './programTable.js';

/** A timeout, a program that is missing or cannot be run, and the signals that stop one. */
const NOT_ITS_OWN = new Set([-1, 124, 126, 127, 129, 130, 137, 141, 143]);
const NEVER_STARTED = new Set([126, 127]);
const LOG_FILE = /\.(?:log|out|txt)$/;

/** How a whole command ended. */
export interface Ending {
  /** `hidden` if it ran to its end, and the route does not say how. */
  readonly exit: 'zero' | 'nonzero' | 'hidden' | 'unfinished';
  readonly exitCode?: number | undefined;
  readonly text?: string | undefined;
}

function activitiesOfKind(kind: Kind): CallActivity[] {
  if (kind === 'format') return ['edit', 'lint'];
  if (kind === 'patch') return ['edit', 'git'];
  if (kind === 'checkout') return ['git'];
  return kind === 'setup' || kind === 'other' ? [] : [kind];
}

function does(part: Part | undefined, activity: CallActivity): boolean {
  return part?.kinds.some((kind) => activitiesOfKind(kind).includes(activity)) === true;
}

/** What is known before a command ends: its activities, and that its outcome decides none of them. */
export function activitiesOf({ parts }: Plan): CallActivities {
  const all = parts.flatMap(({ kinds }) => kinds.flatMap(activitiesOfKind));
  const activities = [...new Set(all.reverse())].reverse();
  const verdicts: { -readonly [Name in keyof Verdicts]: Verdict } = {};
  for (const name of [...CHECKS, 'edit'] as const)
    if (activities.includes(name)) verdicts[name] = 'unknown';
  // Changing the working tree with git is no edit, but it outdates the checks before it.
  const last = parts.findLast(
    (part) => part.kinds.includes('checkout') || CHECKS.some((name) => does(part, name)),
  );
  if (last?.kinds.includes('checkout')) {
    verdicts.edit = 'unknown';
    if (activities.includes('edit'))
      activities.push(...activities.splice(activities.indexOf('edit'), 1));
  }
  if (Object.keys(verdicts).length > 0) return { activities, verdicts };
  return { activities: activities.length > 0 ? activities : ['other'] };
}

/** Weighs a command's exit code and output, for each check and edit in it. */
class Judge {
  readonly #plan: Plan;
  readonly #exit: Ending['exit'];
  readonly #output: Output;
  readonly #summaries = new Map<CheckName, Summaries>();
  /** The parts that are known to have run and exited with 0. */
  readonly #succeeded: Set<Part>;
  readonly #wasNotBegun: boolean;

  constructor(plan: Plan, { exit, exitCode = 0, text = '' }: Ending) {
    this.#plan = plan;
    this.#output = new Output(text);
    this.#wasNotBegun = NEVER_STARTED.has(exitCode) || this.#output.wasNotBegun;
    const wasStopped =
      exit === 'nonzero' && NOT_ITS_OWN.has(exitCode) && !NEVER_STARTED.has(exitCode);
    this.#exit = wasStopped || this.#output.isUnfinished ? 'unfinished' : exit;
    this.#succeeded = new Set(this.#exit === 'zero' ? plan.proven : []);
    for (const check of CHECKS) {
      if (this.#partsOf(check).length > 0)
        this.#summaries.set(check, this.#output.summariesOf(check));
    }
    // Linters and compilers print alike, so only the tests' summary shows that a part was reached.
    const tests = this.#summaries.get('test');
    if (!tests?.hasFailure && !tests?.passes.size) return;
    const [first, ...others] = this.#partsOf('test');
    for (const part of first?.needs ?? []) {
      if (others.every(({ needs }) => needs.includes(part))) this.#succeeded.add(part);
    }
  }

  check(name: CheckName): Verdict {
    const parts = this.#partsOf(name);
    const summaries = this.#summaries.get(name);
    if (summaries === undefined) return 'unknown';
    const { passes, hasFailure, hasEmptyRun } = summaries;
    const didNothing = passes.size === 0 && !hasFailure && (hasEmptyRun || this.#wasNotBegun);
    if (didNothing) return 'unknown';
    const isUnproven =
      passes.size === 0 && parts.some(({ program }) => program.needsSummary) && name === 'test';
    if (parts.every((part) => this.#succeeded.has(part))) {
      // A script of the project's may drop its runner's exit code.
      const isScript = name === 'test' && parts.some(({ program }) => program.isTask);
      if (hasFailure && isScript) return 'failed';
      return isUnproven ? 'unknown' : 'passed';
    }
    if (hasFailure || this.#isToBlame(name)) return 'failed';
    return this.#hasPassed(name, passes) ? 'passed' : 'unknown';
  }

  /** An edit that nothing stood in the way of is taken as made, though its exit code is hidden. */
  edit(): Verdict {
    const edits = this.#plan.parts.filter(
      ({ kinds }) => kinds.includes('edit') || kinds.includes('patch'),
    );
    if (edits.some((part) => this.#succeeded.has(part))) return 'passed';
    if (this.#exit === 'unfinished') return 'unknown';
    const suspects = this.#exit === 'nonzero' ? this.#plan.suspects : [];
    const [only, ...others] = this.#plan.parts.filter(
      ({ kinds }) => kinds[0] !== 'setup' || kinds.length > 1,
    );
    const isPatch = others.length === 0 && /^apply_?patch$/.test(only?.program.name ?? '');
    if (isPatch && suspects.length > 0) return 'failed';
    const isFree = (part: Part): boolean => {
      const isReached = part.needs.every(
        (need) => need.kinds[0] === 'setup' || this.#succeeded.has(need),
      );
      return isReached && !part.isConditional && !suspects.includes(part);
    };
    return edits.some(isFree) ? 'passed' : 'unknown';
  }

  #partsOf(activity: CallActivity): Part[] {
    return this.#plan.parts.filter((part) => does(part, activity));
  }

  /** Nothing else can have given the exit code. */
  #isToBlame(name: CheckName): boolean {
    if (this.#exit !== 'nonzero') return false;
    const left = this.#plan.suspects.filter(
      (part) => part === undefined || !this.#succeeded.has(part),
    );
    const isOnly = (part: Part | undefined): boolean =>
      CHECKS.every((check) => does(part, check) === (check === name));
    return left.length > 0 && left.every(isOnly);
  }

  /** Whether each run has a passing summary, and a failure could not have been hidden beside it. */
  #hasPassed(name: CheckName, passes: Summaries['passes']): boolean {
    const output = this.#output;
    if (this.#exit === 'unfinished' || output.lacksEnd || output.hasFailedTask) return false;
    const parts = this.#partsOf(name);
    if (this.#mayQuoteSummary(name)) return false;
    const unproven = parts.filter((part) => !this.#succeeded.has(part));
    // One task runner with several checks: its exit code may be this one's.
    const isSuspect =
      this.#exit === 'nonzero' &&
      unproven.some((part) => part.kinds.length > 1 && this.#plan.suspects.includes(part));
    if (isSuspect) return false;
    let count = 0;
    for (const [runner, seen] of passes) {
      const isShown = unproven.every(({ filters, outputFile, program }) => {
        if (program.hasTimeout && runner.hasNoEnd) return false;
        return (
          filters &&
          outputFile === undefined &&
          showsFailures(filters, runner, output, program.isMany === true)
        );
      });
      if (!isShown) return false;
      const own = parts.filter(({ program }) => program.name === runner.sumsEachPackage);
      count += runner.sumsEachPackage ? Math.min(seen, Math.max(1, runsOf(own))) : seen;
    }
    return count >= runsOf(parts);
  }

  /** Another part prints an old log, or words that look like a summary. */
  #mayQuoteSummary(name: CheckName): boolean {
    const { parts } = this.#plan;
    const filters = this.#partsOf(name).flatMap((part) => part.filters ?? []);
    return parts.some(({ program, kinds }) => {
      const { args } = program;
      if (kinds[0] === 'setup') return new Output(args.join(' ')).summariesOf(name).passes.size > 0;
      const isReader = kinds[0] === 'read' && args.some((arg) => LOG_FILE.test(arg));
      return (
        isReader && !filters.some((filter) => filter.name === program.name || filter.name === 'tee')
      );
    });
  }
}

function runsOf(parts: readonly Part[]): number {
  return parts.reduce((total, { runs }) => total + runs, 0);
}

/** A command's activities, with how each check and edit in it ended. */
export function judge(plan: Plan, ending: Ending): CallActivities {
  const planned = activitiesOf(plan);
  if (planned.verdicts === undefined) return planned;
  const weigher = new Judge(plan, ending);
  const verdicts = { ...planned.verdicts };
  for (const name of CHECKS) if (verdicts[name]) verdicts[name] = weigher.check(name);
  if (verdicts.edit) verdicts.edit = weigher.edit();
  return { ...planned, verdicts };
}
