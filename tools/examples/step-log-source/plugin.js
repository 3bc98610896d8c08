const LINE = /^(\d{4}-\d\d-\d\dT[\d:.]+Z) (START|PASS|FAIL) (\S+)/;

/** @type {Map<string, import('tidepet/core').Channel>} */
const CHANNEL_OF_STEP = new Map([
  ['fetch', 'network'],
  ['build', 'code'],
  ['test', 'code'],
]);

/**
 * Reads lines such as `2026-01-05T10:00:00Z START build`.
 * @type {import('tidepet/runtime').Source}
 */
export const stepLog = {
  name: 'step-log',
  // Any other step's name is private: it is hashed, and shown as "tool".
  builtInTools: [...CHANNEL_OF_STEP.keys()],
  recognises: (record) => typeof record === 'string' && LINE.test(record),
  createReader(sink) {
    /** @type {Map<string, string>} */
    const openIds = new Map();
    return {
      read(record) {
        const [, time, verb, step] = (typeof record === 'string' && LINE.exec(record)) || [];
        const atMs = Date.parse(time);
        if (Number.isNaN(atMs)) return false;
        const openId = openIds.get(step);
        if (verb === 'START') {
          const channel = CHANNEL_OF_STEP.get(step) ?? 'tool';
          openIds.set(step, sink.start({ channel, toolName: step }, atMs));
        } else if (openId !== undefined) {
          sink.end(openId, verb === 'PASS' ? 'ok' : 'failed', atMs);
          openIds.delete(step);
        }
        return true;
      },
    };
  },
};

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'step-log', apiVersion: 1, sources: [stepLog] };
