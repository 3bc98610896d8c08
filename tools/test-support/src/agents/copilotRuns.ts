import { at, eachCall } from './sampleCalls.js';

const NAMES = ['view', 'bash', 'PRIVATE-lookup'];
const SESSION = { sessionId: 'PRIVATE-session' };

export function copilotEvent(second: number, type: string, data: object = {}): object {
  return { type, data, id: `${type} ${second}`, timestamp: at(second) };
}

const events = [
  copilotEvent(0, 'user.message', { content: 'PRIVATE prompt' }),
  copilotEvent(0, 'assistant.turn_start'),
  ...eachCall(NAMES, ({ id: toolCallId, name, input, hasFailed, start, end }) => [
    copilotEvent(start, 'tool.execution_start', { toolCallId, toolName: name, arguments: input }),
    copilotEvent(end, 'tool.execution_complete', {
      toolCallId,
      success: true,
      result: { content: 'PRIVATE' },
      ...(hasFailed && { shellExecution: { exitCode: 2 } }),
    }),
  ]),
  copilotEvent(14, 'assistant.message', { content: 'PRIVATE reply', toolRequests: [] }),
  copilotEvent(14, 'assistant.turn_end'),
];

function hook(second: number, fields: object): object {
  return { ...SESSION, timestamp: Date.parse(at(second)), cwd: '/PRIVATE', ...fields };
}

export const COPILOT_RUNS = {
  'copilot-stream': [
    { ...copilotEvent(0, 'session.tools_updated'), ephemeral: true },
    ...events,
    { type: 'result', timestamp: at(14), ...SESSION, exitCode: 0, usage: { premiumRequests: 1 } },
  ],
  'copilot-session': [copilotEvent(0, 'session.start', SESSION), ...events],
  'copilot-hooks': [
    hook(0, { prompt: 'PRIVATE prompt' }),
    ...eachCall(NAMES, ({ name, input, hasFailed, start, end }) => {
      const call = { toolName: name, toolArgs: input };
      const textResultForLlm = `PRIVATE\n<shellId: 1 completed with exit code ${Number(hasFailed)}>`;
      const toolResult = { resultType: 'success', textResultForLlm };
      return [hook(start, call), hook(end, { ...call, toolResult })];
    }),
    hook(14, { stopReason: 'end_turn' }),
  ],
};
