import { at, eachCall } from './sampleCalls.js';

const NAMES = ['read_file', 'run_shell_command', 'mcp__PRIVATE__lookup'];
const SESSION_ID = 'PRIVATE-session';

export function qwenLine(second: number, type: string, parts: object[], rest = {}): object {
  return { sessionId: SESSION_ID, timestamp: at(second), type, message: { parts }, ...rest };
}

export const QWEN_RUNS = {
  'qwen-stream-json': [
    { type: 'system', subtype: 'init', cwd: '/PRIVATE', qwen_code_version: '0.24.4' },
    ...eachCall(NAMES, ({ name, input, hasFailed }) => {
      const id = `PRIVATE-${name}`;
      const result = { tool_use_id: id, is_error: hasFailed, content: 'PRIVATE' };
      return [
        { type: 'assistant', message: { content: [{ type: 'tool_use', id, name, input }] } },
        { type: 'user', message: { content: [{ type: 'tool_result', ...result }] } },
      ];
    }),
    { type: 'result', subtype: 'success', is_error: false },
  ].map((line) => ({ ...line, session_id: SESSION_ID })),
  'qwen-session': [
    qwenLine(0, 'user', [{ text: 'PRIVATE prompt' }]),
    ...eachCall(NAMES, ({ id, name, input, hasFailed, start, end }) => [
      qwenLine(start, 'assistant', [{ functionCall: { id, name, args: input } }]),
      qwenLine(end, 'tool_result', [{ functionResponse: { id, name } }], {
        toolCallResult: { status: hasFailed ? 'error' : 'success' },
      }),
    ]),
    qwenLine(14, 'assistant', [{ text: 'PRIVATE reply' }]),
  ],
  'qwen-hooks': [
    { hook_event_name: 'UserPromptSubmit', prompt: 'PRIVATE prompt' },
    ...eachCall(NAMES, ({ id, name, input, hasFailed }) => {
      const call = { tool_call_id: id, tool_name: name, tool_input: input };
      return [
        { hook_event_name: 'PreToolUse', ...call },
        { hook_event_name: hasFailed ? 'PostToolUseFailure' : 'PostToolUse', ...call },
        { hook_event_name: 'UserPromptSubmit', prompt: '' },
      ];
    }),
    { hook_event_name: 'Stop' },
  ].map((event) => ({ ...event, session_id: SESSION_ID, prompt_id: `${SESSION_ID}########0` })),
};
