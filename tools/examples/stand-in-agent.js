// Prints a short scripted run in Claude Code's stream-json format, for trying `tidepet run`.
import { setTimeout as sleep } from 'node:timers/promises';

const CALLS = [
  { name: 'Read', durationMs: 1200, fails: false },
  { name: 'Bash', durationMs: 2000, fails: true },
  { name: 'WebSearch', durationMs: 1600, fails: false },
  { name: 'Edit', durationMs: 1200, fails: false },
  { name: 'Bash', durationMs: 2000, fails: false },
];
const THINKING_MS = 600;

/** @param {object} line */
function print(line) {
  console.log(JSON.stringify({ ...line, session_id: 'stand-in' }));
}

/** @param {string} type @param {object} block */
function printMessage(type, block) {
  print({ type, message: { role: type, content: [block] }, parent_tool_use_id: null });
}

print({ type: 'system', subtype: 'init' });
for (const [step, { name, durationMs, fails }] of CALLS.entries()) {
  const id = `call-${step}`;
  await sleep(THINKING_MS);
  printMessage('assistant', { type: 'thinking', thinking: 'What next?' });
  printMessage('assistant', { type: 'tool_use', id, name, input: { step } });
  await sleep(durationMs);
  printMessage('user', { type: 'tool_result', tool_use_id: id, content: 'Done.', is_error: fails });
}
print({ type: 'result', subtype: 'success', is_error: false });
