import { at, eachCall } from './sampleCalls.js';

const SESSION = 'PRIVATE-session';
const ms = (second: number): number => Date.parse(at(second));

function eachStep(
  recordsOf: (parts: { type: string }[], start: number, end: number) => object[],
): object[] {
  const step = (part: { type: string }, reason: string, start: number, end: number): object[] => {
    const finish = {
      type: 'step-finish',
      id: `step-${start}`,
      reason,
      tokens: { input: 5, output: 2 },
    };
    return recordsOf([{ type: 'step-start' }, part, finish], ms(start), ms(end));
  };
  const reply = { type: 'text', text: 'PRIVATE reply', time: { end: ms(14) } };
  return [
    ...eachCall(
      ['read', 'bash', 'PRIVATE_lookup'],
      ({ id, name, input, hasFailed, start, end }) => {
        const time = { start: ms(start), end: ms(end) };
        const state = { status: 'completed', input, metadata: { exit: hasFailed ? 2 : 0 }, time };
        const call = { type: 'tool', tool: name, callID: id, state };
        return step(call, 'tool-calls', start - 1, end);
      },
    ),
    ...step(reply, 'stop', 13, 14),
  ];
}

function eachPart(recordOf: (part: { type: string }, timestamp: number) => object): object[] {
  return eachStep((parts, start, end) =>
    parts.map((part, index) => recordOf(part, index ? end : start)),
  );
}

export const OPENCODE_RUNS = {
  'opencode-json': eachPart((part, timestamp) => {
    const type = part.type === 'tool' ? 'tool_use' : part.type.replace('-', '_');
    return { type, timestamp, sessionID: SESSION, part };
  }),
  'opencode-hooks': [
    {
      opencode_event: 'session.status',
      session_id: SESSION,
      timestamp: ms(0),
      status: { type: 'busy' },
    },
    ...eachPart((part, timestamp) => {
      return { opencode_event: 'message.part.updated', session_id: SESSION, timestamp, part };
    }),
  ],
  'opencode-export': [
    {
      info: { id: SESSION, projectID: 'PRIVATE' },
      messages: [
        {
          info: { role: 'user', time: { created: ms(0) } },
          parts: [{ type: 'text', text: 'PRIVATE' }],
        },
        ...eachStep((parts, created, completed) => [
          { info: { role: 'assistant', time: { created, completed } }, parts },
        ]),
      ],
    },
  ],
};
