import type { CallActivities, Outcome } from '@tidepet/core';
import type { CallOutput, Source, Work, WorkSink } from '@tidepet/plugin-api';
import { RecentMap } from '../kit/recentMap.js';
import type { OwnCommands } from './classify.js';
import { planOf, type Plan } from './plan.js';
import { activitiesOf } from './planned.js';
import { activityOfTool, commandOf, isLaunchOnly, isShellCall } from './toolActivities.js';
import { judge, type Ending } from './verdicts.js';

const KEPT_CALLS = 128;
const NOTE_UNITS = 512;
/** How agents word an exit code, before or after a command's own output. */
const EXIT_CODE = /(?:\bexit code:?|\bexited with code) (-?\d+)/i;
/** Some agents report exit code 1 as a success if a command ends in one of these. */
const QUERY = /^(?:[ef]?grep|rg|find|diff|test|\[)$/;

interface Command {
  readonly text: string;
  readonly plan: Plan;
  readonly isLaunchOnly: boolean;
}

function wordedExitCode(text = ''): number | undefined {
  const code = EXIT_CODE.exec(`${text.slice(0, NOTE_UNITS)}\n${text.slice(-NOTE_UNITS)}`)?.[1];
  return code === undefined ? undefined : Number(code);
}

/** A reader gives a call's output only where its outcome is the command's own. */
function endingOf(
  { plan, isLaunchOnly }: Command,
  outcome: Outcome,
  output: CallOutput | undefined,
): Ending {
  if (output === undefined) return { exit: outcome === 'ok' ? 'hidden' : 'unfinished' };
  const { text, exitCode, isExitHidden, isUnfinished } = output;
  if (isLaunchOnly || isUnfinished) return { exit: 'unfinished', text };
  if (outcome === 'failed')
    return { exit: 'nonzero', exitCode: exitCode ?? wordedExitCode(text), text };
  if (isExitHidden) return { exit: 'hidden', text };
  if (outcome !== 'ok') return { exit: 'unfinished', text };
  const mayHaveFailed = exitCode === undefined && QUERY.test(plan.parts.at(-1)?.program.name ?? '');
  return { exit: mayHaveFailed ? 'hidden' : 'zero', text };
}

/** Works out the activities of one reader's calls. It passes on only the words. */
class CallReader {
  readonly #sink: WorkSink;
  readonly #own: OwnCommands;
  /** Only those with a check or an edit to judge. */
  readonly #commands = new RecentMap<Command>(KEPT_CALLS);
  readonly #outputs = new Map<string, CallOutput>();

  constructor(sink: WorkSink, own: OwnCommands) {
    this.#sink = sink;
    this.#own = own;
  }

  start(work: Work, atMs: number | undefined): string {
    const [told, command] = this.#read(work);
    const id = this.#sink.start(told ? { ...work, ...told } : work, atMs);
    if (command !== undefined) this.#commands.set(id, command);
    return id;
  }

  output(id: string, output: CallOutput): void {
    if (this.#outputs.size >= KEPT_CALLS) this.#outputs.clear();
    this.#outputs.set(id, output);
    // A daemon that has restarted knows the command only from the event that ends it.
    const command = output.work && this.#read({ ...output.work, id })[1];
    if (command !== undefined) this.#commands.set(id, command);
  }

  /** Call it before the call is ended, so that its span has the verdicts. */
  end(id: string, outcome: Outcome): void {
    const judged = this.#judge(id, this.#commands.get(id), outcome);
    if (judged !== undefined) this.#sink.revise(id, judged);
  }

  whole(work: Work, outcome: Outcome): Work {
    if (work.toolName === undefined) return work;
    const [told, command] = this.#read(work);
    if (command !== undefined && work.id !== undefined) this.#commands.set(work.id, command);
    return { ...work, ...told, ...this.#judge(work.id ?? '', command, outcome) };
  }

  #read(work: Work): [told?: CallActivities, command?: Command] {
    if (work.toolName === undefined || work.activities !== undefined) return [];
    if (!isShellCall(work)) return [{ activities: [activityOfTool(work)] }];
    const known = work.id ? this.#commands.get(work.id) : undefined;
    const text = commandOf(work.details) ?? known?.text;
    if (known !== undefined && known.text === text) return [activitiesOf(known.plan), known];
    const plan = text === undefined ? undefined : planOf(text, this.#own);
    if (text === undefined || plan === undefined) return [{ activities: [] }];
    const told = activitiesOf(plan);
    return told.verdicts
      ? [told, { text, plan, isLaunchOnly: isLaunchOnly(work.details) }]
      : [told];
  }

  #judge(
    id: string,
    command: Command | undefined,
    outcome: Outcome,
  ): Pick<Work, 'activities' | 'verdicts' | 'isJudgedInFull'> | undefined {
    const output = this.#outputs.get(id);
    this.#outputs.delete(id);
    if (command === undefined) return undefined;
    const ending = endingOf(command, outcome, output);
    const isJudgedInFull = ending.text !== undefined && /^(?:non)?zero$/.test(ending.exit);
    return { ...judge(command.plan, ending), isJudgedInFull };
  }
}

/**
 * Gives a source's calls their activities, from their tools' names and their shell commands. The
 * parser and its tables come only with this, so a bundle of one bare source does not have them.
 */
export function withActivities(source: Source, commands: OwnCommands = {}): Source {
  return {
    ...source,
    createReader(sink) {
      const calls = new CallReader(sink, commands);
      return source.createReader({
        ...sink,
        start: (work, atMs) => calls.start(work, atMs),
        output: (id, output) => calls.output(id, output),
        whole: (work, result) => sink.whole(calls.whole(work, result.outcome), result),
        end(id, outcome, atMs, startMs) {
          calls.end(id, outcome);
          sink.end(id, outcome, atMs, startMs);
        },
      });
    },
  };
}
