import type { Outcome } from '@tidepet/core';
import type { CallOutput } from '@tidepet/plugin-api';
import { fieldsOf, firstTextOf, isRecord, parseJson, textOf, type Fields } from '../kit/index.js';

const HEADER_UNITS = 512;
/** What follows is the command's own text, which may quote anything. */
const BODY_START = /^Output:/m;
const HEADER_START = /^(?:Chunk ID|Wall time|Exit code|Process exited)/;
/** Some releases first repeat the command, which may be a whole script. */
const COMMAND_ECHO = /^Command: [^]*?\n(?=Chunk ID: |Wall time: )/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)/m;
const FAILURE =
  /^(?:Script failed|[\w ]{1,40} failed(?::| for )|failed to parse function|execution error|unsupported call)/;
const REFUSAL = /^[^\n]*\b(?:rejected|aborted) by (?:the )?user|^patch rejected:/;
const ABORTED = /^(?:Wall time[^\n]*\n)?aborted(?: by user|$)/;
/** A person's refusal or a rule's. It follows the refused command, however long that is. */
const LAUNCH_REFUSAL =
  /Rejected\(\\?"(?:rejected by user|approval )|` rejected: |rejected by user approval settings/;
const RULE_REFUSAL = /^`[^\n]*` rejected: /;
const STILL_RUNNING = /^Process running with session ID (\d+)/m;
const MCP_REFUSAL = /^user (?:rejected|cancelled) MCP tool call/;

function outcomeOfFields(result: Fields): Outcome | undefined {
  const exitCode = fieldsOf(result.metadata).exit_code ?? result.exit_code;
  if (typeof exitCode === 'number') return exitCode === 0 ? 'ok' : 'failed';
  return result.success === false || result.isError === true ? 'failed' : undefined;
}

/** A Codex tool's output has no error flag, so its header tells. */
export function outcomeOfOutput(output: unknown): Outcome {
  if (isRecord(output))
    return outcomeOfFields(output) ?? outcomeOfText(firstTextOf(output.content));
  return outcomeOfText(firstTextOf(output));
}

function headerOf(text: string): string {
  const [header = ''] = text.replace(COMMAND_ECHO, '').slice(0, HEADER_UNITS).split(BODY_START);
  return header;
}

/** The call was cut short, by Esc or by a signal. */
export function isAborted(output: unknown): boolean {
  return ABORTED.test(firstTextOf(output));
}

/** The id by which a command that outlived its first output is polled. */
export function runningProcessOf(output: unknown): string | undefined {
  return STILL_RUNNING.exec(headerOf(firstTextOf(output)))?.[1];
}

/** For the text of an error, which tells a refusal from a fault. */
export function outcomeOfError(text: string): Outcome {
  const head = text.slice(0, HEADER_UNITS);
  const isRefused = REFUSAL.test(head) || MCP_REFUSAL.test(head);
  return isRefused || LAUNCH_REFUSAL.test(text.slice(-HEADER_UNITS)) ? 'declined' : 'failed';
}

function outcomeOfText(text: string): Outcome {
  if (text.startsWith('{')) return outcomeOfFields(fieldsOf(parseJson(text))) ?? 'ok';
  const header = headerOf(text);
  if (REFUSAL.test(header) || ABORTED.test(header) || MCP_REFUSAL.test(header)) return 'declined';
  const exitCode = HEADER_START.test(header) ? EXIT_CODE.exec(header)?.[1] : undefined;
  if (exitCode !== undefined) return exitCode === '0' ? 'ok' : 'failed';
  if (!FAILURE.test(header) && !RULE_REFUSAL.test(header)) return 'ok';
  return LAUNCH_REFUSAL.test(text.slice(-HEADER_UNITS)) ? 'declined' : 'failed';
}

/** For an item or event that has a status or an exit code of its own. */
export function outcomeOfStatus(item: Fields): Outcome {
  const errorText = textOf(item.error) ?? textOf(fieldsOf(item.error).message) ?? '';
  if (item.status === 'declined' || MCP_REFUSAL.test(errorText)) return 'declined';
  return item.status === 'failed' || item.error ? 'failed' : (outcomeOfFields(item) ?? 'ok');
}

/** What a command gave, from its item. */
export function outputOfItem(item: Fields): CallOutput {
  const exitCode = fieldsOf(item.metadata).exit_code ?? item.exit_code;
  const text = firstTextOf(item.aggregated_output ?? item.output ?? item.stdout);
  return typeof exitCode === 'number' ? { text, exitCode } : { text, isUnfinished: true };
}

/** The same, from what the model was given. */
export function commandOutputOf(output: unknown): CallOutput {
  const text = firstTextOf(fieldsOf(output).content ?? output);
  const fields = fieldsOf(text.startsWith('{') ? parseJson(text) : output);
  if ('output' in fields) return outputOfItem(fields);
  const header = headerOf(text);
  const exitCode = HEADER_START.test(header) ? EXIT_CODE.exec(header)?.[1] : undefined;
  return exitCode === undefined
    ? { text, isExitHidden: true }
    : { text, exitCode: Number(exitCode) };
}
