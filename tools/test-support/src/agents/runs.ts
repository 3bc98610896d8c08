/** One invented run in each format: three calls, of which one fails. All private text says PRIVATE. */

import { COPILOT_RUNS } from './copilotRuns.js';
import { OPENCODE_RUNS } from './opencodeRuns.js';
import { PI_RUNS } from './piRuns.js';
import { QWEN_RUNS } from './qwenRuns.js';
import { at, eachCall, ns, type Call } from './sampleCalls.js';

const CLAUDE_NAMES = ['Read', 'Bash', 'mcp__PRIVATE__lookup'];
const WHALE_NAMES = ['read', 'bash', 'mcp_PRIVATE_lookup'];

function eachMessage(
  names: readonly string[],
  recordOf: (message: { role: string; content: unknown }, second: number) => object,
): object[] {
  return [
    recordOf({ role: 'user', content: 'PRIVATE prompt' }, 0),
    ...eachCall(names, ({ id, name, input, hasFailed, start, end }) => {
      const result = {
        type: 'tool_result',
        tool_use_id: id,
        content: 'PRIVATE',
        is_error: hasFailed,
      };
      return [
        recordOf({ role: 'assistant', content: [{ type: 'tool_use', id, name, input }] }, start),
        recordOf({ role: 'user', content: [result] }, end),
      ];
    }),
    recordOf({ role: 'assistant', content: [{ type: 'text', text: 'PRIVATE reply' }] }, 14),
  ];
}

function hooks(common: object, endOf: (call: Call) => object): object[] {
  return [
    { hook_event_name: 'UserPromptSubmit', prompt: 'PRIVATE prompt' },
    ...eachCall(CLAUDE_NAMES, (call) => {
      const fields = { tool_use_id: call.id, tool_name: call.name, tool_input: call.input };
      return [
        { hook_event_name: 'PreToolUse', ...fields },
        { hook_event_name: 'PostToolUse', ...fields, ...endOf(call) },
      ];
    }),
    { hook_event_name: 'Stop' },
  ].map((event) => ({ ...event, session_id: 'PRIVATE-session', cwd: '/PRIVATE', ...common }));
}

const codexOutput = ({ hasFailed }: Call): string => {
  return `Wall time: 2 seconds\nProcess exited with code ${Number(hasFailed)}\nOutput:\nPRIVATE`;
};

function rolloutLine(second: number, type: string, payload: object): object {
  return { timestamp: at(second), type, payload };
}

function journalLine(second: number, event: string, payload: object): object {
  return { seq: second, timestamp: at(second), thread_id: 'PRIVATE-thread', event, payload };
}

const otlpSpans = eachCall(CLAUDE_NAMES, ({ name, hasFailed, start, end }) => [
  {
    traceId: 'ab'.repeat(16),
    spanId: String(start).padStart(16, '0'),
    name: 'PRIVATE span',
    startTimeUnixNano: ns(start),
    endTimeUnixNano: ns(end),
    attributes: [
      { key: 'gen_ai.operation.name', value: { stringValue: 'execute_tool' } },
      { key: 'gen_ai.tool.name', value: { stringValue: name } },
    ],
    status: { code: hasFailed ? 2 : 0, message: 'PRIVATE' },
  },
]);

export const SAMPLE_RUNS: Readonly<Record<string, readonly object[]>> = {
  ...COPILOT_RUNS,
  ...OPENCODE_RUNS,
  ...PI_RUNS,
  ...QWEN_RUNS,
  'claude-transcript': eachMessage(CLAUDE_NAMES, (message, second) => {
    const ids = { uuid: `line-${second}`, sessionId: 'PRIVATE-session' };
    return { type: message.role, message, timestamp: at(second), ...ids };
  }),
  'claude-stream-json': [
    { type: 'system', subtype: 'init', cwd: '/PRIVATE' },
    ...eachMessage(CLAUDE_NAMES, (message) => ({ type: message.role, message })),
    { type: 'result', subtype: 'success', is_error: false },
  ].map((line) => ({ ...line, session_id: 'PRIVATE-session' })),
  'claude-hooks': hooks({}, (call) => {
    return call.hasFailed ? { hook_event_name: 'PostToolUseFailure', error: 'PRIVATE' } : {};
  }),
  'codex-hooks': hooks({ turn_id: 'turn' }, (call) => ({ tool_response: codexOutput(call) })),
  'gemini-hooks': [
    { hook_event_name: 'BeforeAgent', prompt: 'PRIVATE prompt' },
    ...eachCall(['read_file', 'replace', 'mcp_PRIVATE_lookup'], ({ name, input, hasFailed }) => {
      const call = { tool_name: name, tool_input: input };
      const response = {
        llmContent: 'PRIVATE',
        ...(hasFailed && { error: { message: 'PRIVATE' } }),
      };
      return [
        { hook_event_name: 'BeforeTool', ...call },
        { hook_event_name: 'AfterTool', ...call, tool_response: response },
      ];
    }),
    { hook_event_name: 'AfterAgent' },
  ].map((event) => ({ ...event, session_id: 'PRIVATE-session' })),
  'codex-exec-json': [
    { type: 'thread.started', thread_id: 'PRIVATE-thread' },
    { type: 'turn.started' },
    ...eachCall(['file_change', 'command_execution', 'mcp_tool_call'], (call) => {
      const item = { id: call.id, type: call.name, command: 'PRIVATE', server: 'PRIVATE' };
      const status = call.hasFailed ? 'failed' : 'completed';
      return [
        { type: 'item.started', item: { ...item, status: 'in_progress' } },
        { type: 'item.completed', item: { ...item, status } },
      ];
    }),
    { type: 'turn.completed' },
  ],
  'codex-rollout': [
    rolloutLine(0, 'session_meta', { id: 'PRIVATE-session' }),
    rolloutLine(0, 'event_msg', { type: 'task_started' }),
    ...eachCall(['apply_patch', 'exec_command', 'mcp__PRIVATE__lookup'], (call) => {
      const { id: call_id, name } = call;
      const output = { type: 'function_call_output', call_id, output: codexOutput(call) };
      return [
        rolloutLine(call.start, 'response_item', { type: 'function_call', call_id, name }),
        rolloutLine(call.end, 'response_item', output),
      ];
    }),
    rolloutLine(14, 'event_msg', { type: 'task_complete' }),
  ],
  'gemini-stream-json': [
    { type: 'init', timestamp: at(0), session_id: 'PRIVATE-session' },
    { type: 'message', timestamp: at(0), role: 'user', content: 'PRIVATE prompt' },
    ...eachCall(['read_file', 'run_shell_command', 'mcp_PRIVATE_lookup'], (call) => {
      const status = call.hasFailed ? 'error' : 'success';
      return [
        { type: 'tool_use', timestamp: at(call.start), tool_id: call.id, tool_name: call.name },
        { type: 'tool_result', timestamp: at(call.end), tool_id: call.id, status },
      ];
    }),
    { type: 'result', timestamp: at(14), status: 'success' },
  ],
  'gemini-session': [
    { sessionId: 'PRIVATE-session', projectHash: 'PRIVATE', startTime: at(0) },
    { id: 'prompt', timestamp: at(0), type: 'user', content: 'PRIVATE prompt' },
    ...eachCall(['read_file', 'run_shell_command', 'mcp_PRIVATE_lookup'], (call) => {
      const { id, name, input: args } = call;
      const status = call.hasFailed ? 'error' : 'success';
      const toolCalls = [{ id, name, args, status, timestamp: at(call.end) }];
      return [{ id, timestamp: at(call.start), type: 'gemini', content: '', toolCalls }];
    }),
    { id: 'reply', timestamp: at(14), type: 'gemini', content: 'PRIVATE reply' },
  ],
  'otlp-json': otlpSpans.map((span) => ({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] })),
  'codewhale-journal': [
    journalLine(0, 'turn.started', {}),
    ...eachCall(WHALE_NAMES, ({ id, name, input, hasFailed, start, end }) => {
      const item = { id, kind: 'tool_call', summary: 'PRIVATE' };
      return [
        journalLine(start, 'item.started', { item, tool: { id, name, input } }),
        journalLine(end, hasFailed ? 'item.failed' : 'item.completed', { item }),
      ];
    }),
    journalLine(14, 'turn.completed', { turn: { status: 'completed' } }),
  ],
  'codewhale-session': [
    {
      metadata: { id: 'PRIVATE-session', title: 'PRIVATE title' },
      messages: eachMessage(WHALE_NAMES, (message) => message),
    },
  ],
  'codewhale-exec': [
    { type: 'content', content: 'PRIVATE reply' },
    ...eachCall(WHALE_NAMES, ({ id, name, input, hasFailed, start, end }) => {
      const common = { id, name, started_at: at(start) };
      const status = hasFailed ? 'error' : 'success';
      return [
        { type: 'tool_use', ...common, input },
        { type: 'tool_result', ...common, status, completed_at: at(end) },
      ];
    }),
    { type: 'done' },
  ].map((line) => ({ ...line, schema: 'codewhale.exec-stream' })),
  'event-v1': eachCall(CLAUDE_NAMES, ({ id, name, input, hasFailed, start, end }) => {
    const ids = { schemaVersion: 1, id, traceId: 'PRIVATE-trace', agentId: 'PRIVATE-agent' };
    const times = { startTime: start * 1000, endTime: end * 1000 };
    const status = hasFailed ? 'error' : 'success';
    return [{ ...ids, ...times, name, category: 'tool', status, attributes: input }];
  }),
};
