import type { Outcome } from '@tidepet/core';
import type { CallOutput } from '@tidepet/plugin-api';
import {
  fieldsOf,
  firstTextOf,
  itemsOf,
  parseJson,
  setOf,
  textOf,
  type Fields,
} from '../kit/index.js';
import type { FinishedCall } from './items.js';
import { outcomeOfError, outputOfItem } from './outputs.js';

const TOOL_CALL = /\btools\.(\w+)\s*\(/g;
const YIELDED = /^Script running with cell ID (\S+)/;
const ERROR_START = 'Script error:\n';
const SHELL_TOOLS = setOf('exec_command shell_command shell');
/** An item of any other tool may go by another name than the script has for it. */
const PLAINLY_NAMED_TOOLS = setOf('exec_command write_stdin apply_patch update_plan');

/** A call that only a script's text and output tell of. */
export interface InferredCall {
  readonly name: string;
  readonly outcome: Outcome;
}

/** The id by which a script that outlived its first output is polled. */
export function runningCellOf(output: unknown): string | undefined {
  return YIELDED.exec(firstTextOf(output))?.[1];
}

function textsOf(output: unknown): string[] {
  if (typeof output === 'string') return output.split(/^Output:\n/m, 2);
  return itemsOf(output).flatMap((block) => textOf(fieldsOf(block).text) ?? []);
}

/** What the commands returned, if the script printed it. */
function resultsIn(texts: readonly string[]): Fields[] {
  return texts.filter((text) => text.startsWith('{')).map((text) => fieldsOf(parseJson(text)));
}

function outcomeOfCommands(texts: readonly string[]): Outcome {
  const codes = resultsIn(texts).map((result) => result.exit_code);
  if (codes.some((code) => typeof code === 'number' && code !== 0)) return 'failed';
  if (codes.includes(0)) return 'ok';
  // A script may catch a refusal, and print it.
  return outcomeOfError(texts.at(-1) ?? '') === 'declined' ? 'declined' : 'unknown';
}

/**
 * In code mode, the model's one tool is `exec`, whose input is a script that calls the others.
 * Each call that runs has an item. One that is refused or cut short has none.
 */
export class Script {
  readonly text: string;
  readonly toolNames: readonly string[];
  readonly #reportedNames = new Set<unknown>();
  #hasReportedFault = false;

  constructor(text: string) {
    this.text = text;
    this.toolNames = [...new Set(Array.from(text.matchAll(TOOL_CALL), ([, name = '']) => name))];
  }

  mentions(command: string | undefined): boolean {
    if (command === undefined) return false;
    return this.text.includes(command) || this.text.includes(JSON.stringify(command));
  }

  add({ work, outcome }: FinishedCall): void {
    this.#reportedNames.add(work.toolName);
    // A command that exits with an error does not throw, so it cannot be why a script stopped.
    const throws = work.toolName === 'exec_command' ? outcome === 'declined' : outcome !== 'ok';
    this.#hasReportedFault ||= throws;
  }

  /** The call that it was in when it stopped, unless an item has told of that. */
  lastCall(outcome: Outcome, errorText = ''): InferredCall[] {
    if (this.#hasReportedFault) return [];
    const blamed = this.toolNames.find((name) => errorText.startsWith(name));
    return [{ name: blamed ?? this.#unreportedNames()[0] ?? 'exec', outcome }];
  }

  /** The calls that had no item, once it has given its last output. */
  inferredCalls(output: unknown): InferredCall[] {
    const texts = textsOf(output);
    const [header = ''] = texts;
    if (header.startsWith('Script terminated')) return this.lastCall('unknown');
    if (header.startsWith('Script failed')) {
      const errorText = (texts.at(-1) ?? '').split(ERROR_START).at(-1) ?? '';
      return this.lastCall(outcomeOfError(errorText), errorText);
    }
    if (this.toolNames.length === 0 && this.#reportedNames.size === 0) return this.lastCall('ok');
    return this.#unreportedNames().map((name) => {
      return { name, outcome: SHELL_TOOLS.has(name) ? outcomeOfCommands(texts) : 'ok' };
    });
  }

  #unreportedNames(): readonly string[] {
    if (this.#reportedNames.size === 0) return this.toolNames;
    return this.toolNames.filter((name) => {
      return PLAINLY_NAMED_TOOLS.has(name) && !this.#reportedNames.has(name);
    });
  }
}

/** For a script that ran a command and left it running, or polled one until it ended. */
export function commandStateOf(output: unknown): { processId: unknown; outcome: Outcome } {
  const texts = textsOf(output);
  const processId = resultsIn(texts).find((result) => 'session_id' in result)?.session_id;
  return { processId, outcome: outcomeOfCommands(texts) };
}

/** What a script's one command gave, if the script printed that. */
export function printedOutputOf(output: unknown): CallOutput | undefined {
  const [result, ...others] = resultsIn(textsOf(output));
  return result === undefined || others.length > 0 ? undefined : outputOfItem(result);
}
