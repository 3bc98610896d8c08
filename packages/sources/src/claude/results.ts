import type { Outcome } from '@tidepet/core';
import type { CallOutput } from '@tidepet/plugin-api';
import { fieldsOf, firstTextOf, itemsOf, setOf, textOf, type Fields } from '../kit/index.js';
import { commandRuleOf, isUserRefusal, outcomeOfResult, type CommandRule } from './blocks.js';

/** Claude Code adds this to a command that it killed because it was itself told to stop. */
const SHUTDOWN_NOTE = /^This command was cut off: it was killed while Claude Code was shutting/m;
/** The stream's `non_execution_kind` also has kinds for calls that broke before they ran. */
const DENIAL_KINDS = setOf(`permission-rule user-rejected automode-blocked automode-unavailable
  automode-parsing-error interrupted cancelled`);

/** Other values of `toolCallEnded` are faults, such as a tool that does not exist. */
const STOPPED = 'stopped_during_run';

/** How a call ended. */
export interface CallResult {
  readonly outcome: Outcome;
  /** A person was asked about it, and gave this answer. */
  readonly answer: 'allowed' | 'refused' | undefined;
  /** What the tool itself reports. Each route holds the same object. */
  readonly output: Fields;
}

export function wasCutOff(text: unknown): boolean {
  return SHUTDOWN_NOTE.test(textOf(text) ?? '');
}

/** A call that succeeded may only be quoting the note. */
export function isCutOffResult(block: Fields): boolean {
  return block.is_error === true && wasCutOff(firstTextOf(block.content));
}

/** The time that a tool took by its own clock, which leaves out any wait to be allowed. */
export function ownDurationMs(output: Fields): number | undefined {
  const { durationMs, totalDurationMs, durationSeconds } = output;
  if (typeof durationSeconds === 'number') return Math.round(durationSeconds * 1000);
  return [durationMs, totalDurationMs].find((value) => typeof value === 'number');
}

function outcomeOf(
  block: Fields,
  isDenied: boolean,
  isStopped: boolean,
  commandRule: CommandRule | undefined,
): Outcome {
  if (isDenied) return 'declined';
  const outcome = outcomeOfResult(block, isCutOffResult(block) ? undefined : commandRule);
  const isCutShort = outcome === 'failed' && (isStopped || isCutOffResult(block));
  return isCutShort ? 'unknown' : outcome;
}

function answerOf(line: Fields, block: Fields): CallResult['answer'] {
  if (line.toolDenialKind === undefined && !isUserRefusal(block)) {
    // A rule that a person once saved is also put down to the user, but has a reason type.
    const { source, reasonType } = fieldsOf(line.permissionDecision);
    const isFresh = source === 'user_permanent' && reasonType === undefined;
    return source === 'user_temporary' || isFresh ? 'allowed' : undefined;
  }
  const isByPerson = (line.toolDenialKind ?? 'user-rejected') === 'user-rejected';
  return isByPerson && line.toolCallEnded !== STOPPED ? 'refused' : undefined;
}

/** A result in a transcript. Its line's fields decide, and older releases have only wording. */
export function savedResult(line: Fields, block: Fields, isCommand: boolean): CallResult {
  const commandRule =
    isCommand && line.toolCallEnded === undefined ? commandRuleOf(line.version) : undefined;
  const isDenied = textOf(line.toolDenialKind) !== undefined;
  return {
    outcome: outcomeOf(block, isDenied, line.toolCallEnded === STOPPED, commandRule),
    answer: answerOf(line, block),
    output: fieldsOf(line.toolUseResult),
  };
}

export function streamedResult(
  line: Fields,
  block: Fields,
  commandRule: CommandRule | undefined,
): CallResult {
  const metas = itemsOf(line.tool_result_meta).map(fieldsOf);
  const meta = metas.find(({ id }) => id === block.tool_use_id);
  return {
    outcome: outcomeOf(
      block,
      DENIAL_KINDS.has(meta?.non_execution_kind),
      false,
      meta?.non_execution_kind === undefined ? commandRule : undefined,
    ),
    answer: isUserRefusal(block) ? 'refused' : undefined,
    output: fieldsOf(line.tool_use_result),
  };
}

/** What a command gave. `output` is what the tool itself reports, and `text` what it printed. */
export function commandOutput(output: Fields, text: string | undefined): CallOutput {
  const isUnfinished = output.interrupted === true || output.backgroundTaskId !== undefined;
  // Of an output that is saved to a file, only the start is at hand.
  return { text: output.persistedOutputPath === undefined ? text : undefined, isUnfinished };
}
