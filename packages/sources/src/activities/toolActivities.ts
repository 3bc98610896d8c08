import type { CallActivity } from '@tidepet/core';
import type { Work } from '@tidepet/plugin-api';
import { fieldsOf, parseJson, setOf, textOf } from '../kit/values.js';

/** The agents' built-in tools. Any other is `other`. */
const TOOLS: readonly (readonly [CallActivity, ReadonlySet<unknown>])[] = [
  [
    'read',
    setOf(
      `Read NotebookRead LS read read_file read_many_files list_directory view view_image show_file list ls`,
    ),
  ],
  ['search', setOf('Grep Glob grep glob rg find grep_search search_file_content')],
  [
    'edit',
    setOf(`Edit Write MultiEdit NotebookEdit edit write multiedit create replace write_file notebook_edit
    apply_patch file_change str_replace_editor`),
  ],
  [
    'web',
    setOf(
      'WebFetch WebSearch web_fetch web_search webfetch websearch codesearch google_web_search',
    ),
  ],
  [
    'agent',
    setOf(`Agent Task SendMessage Workflow agent task invoke_agent spawn_agent send_input send_message
    resume_agent followup_task write_agent workflow`),
  ],
];
const SHELL_TOOLS = setOf(`Bash PowerShell bash powershell run_shell_command exec exec_command shell
  shell_command local_shell command_execution`);
const MCP_EDIT = /(?:write|edit|create|move|patch|delete)_(?:\w+_)?files?$/;
/** In Codex's code mode, a call's only arguments may be the script that made it. */
const SCRIPT_CALL = /\btools\.\w+\s*\(/;
const SCRIPT_COMMAND = /\b(?:cmd|command)"?\s*:\s*("(?:[^"\\]|\\.){0,4096}")/g;
/** What a reader's memory gives back in place of arguments, after a restart. */
const HASH = /^#[0-9a-f]+$/;

export function isShellCall({ toolName, isMcp }: Work): boolean {
  return SHELL_TOOLS.has(toolName) && isMcp !== true;
}

export function activityOfTool({ toolName = '', isMcp, details }: Work): CallActivity {
  if (isMcp) return MCP_EDIT.test(toolName.slice(-64)) ? 'edit' : 'other';
  if (toolName === 'str_replace_editor' && fieldsOf(details).command === 'view') return 'read';
  return TOOLS.find(([, names]) => names.has(toolName))?.[0] ?? 'other';
}

function commandsOfScript(script: string): string {
  const commands = Array.from(script.matchAll(SCRIPT_COMMAND), ([, text = '']) =>
    textOf(parseJson(text)),
  );
  // A script's outcome is not the exit code of its last command.
  return commands.length === 1 ? (commands[0] ?? '') : [...commands, ':'].join('\n');
}

function quoted(word: unknown): string {
  return `'${String(word).replaceAll("'", String.raw`'\''`)}'`;
}

/** A shell tool's command, from its arguments. Undefined if the route does not show them. */
export function commandOf(details: unknown): string | undefined {
  if (typeof details === 'string') {
    if (details.startsWith('{"')) return commandOf(parseJson(details));
    if (HASH.test(details)) return undefined;
    return /^(?:const|let|var|await|text\(|\/\/)/.test(details) && SCRIPT_CALL.test(details)
      ? commandsOfScript(details)
      : details;
  }
  const fields = fieldsOf(details);
  const command = fields.command ?? fields.cmd;
  if (Array.isArray(command)) return command.map(quoted).join(' ');
  return textOf(command) ?? (Object.keys(fields).length > 0 ? '' : undefined);
}

/** The call returns at once, and its command runs on. */
export function isLaunchOnly(details: unknown): boolean {
  const { run_in_background: claude, is_background: gemini, mode } = fieldsOf(details);
  return claude === true || gemini === true || mode === 'async';
}
