import { at, eachCall } from './sampleCalls.js';

const HEADER = {
  type: 'session',
  version: 3,
  id: 'PRIVATE-session',
  timestamp: at(0),
  cwd: '/PRIVATE',
};

function eachMessage(
  recordOf: (message: Record<string, unknown>, second: number) => object,
): object[] {
  const record = (role: string, fields: object, second: number): object =>
    recordOf({ role, ...fields, timestamp: Date.parse(at(second)) }, second);
  const words = (text: string): object[] => [{ type: 'text', text }];
  return [
    record('user', { content: words('PRIVATE prompt') }, 0),
    ...eachCall(
      ['read', 'bash', 'PRIVATE_lookup'],
      ({ id, name, input, hasFailed, start, end }) => {
        const call = { type: 'toolCall', id, name, arguments: input };
        const content = words(hasFailed ? 'PRIVATE\n\nCommand exited with code 2' : 'PRIVATE');
        return [
          record('assistant', { content: [call], stopReason: 'toolUse' }, start),
          record(
            'toolResult',
            { toolCallId: id, toolName: name, content, isError: hasFailed },
            end,
          ),
        ];
      },
    ),
    record('assistant', { content: words('PRIVATE reply'), stopReason: 'stop' }, 14),
  ];
}

export const PI_RUNS = {
  'pi-json': [
    HEADER,
    { type: 'agent_start' },
    ...eachMessage((message) => {
      const { role, content, ...call } = message;
      if (role !== 'toolResult') return { type: 'message_end', message };
      return { type: 'tool_execution_end', ...call, result: { content } };
    }),
  ],
  'pi-session': [
    HEADER,
    ...eachMessage((message, second) => {
      return { type: 'message', id: `e${second}`, parentId: null, timestamp: at(second), message };
    }),
  ],
  'pi-hooks': eachMessage((message) => {
    const common = { session_id: HEADER.id, timestamp: message.timestamp };
    if (message.role !== 'toolResult') return { pi_event: 'message_end', ...common, message };
    return { pi_event: 'tool_execution_end', ...common, ...message };
  }),
};
