'use strict';
// `tidepet hook --lines`, for a plugin that lives in its agent. The plugin only writes to a pipe,
// and this process does the waiting. It outlives the agent just long enough to send its last events.

const { once } = require('node:events');
const { createInterface } = require('node:readline');
const { EventShrinker } = require('./eventShrinker.cjs');

const ANSWER_TIMEOUT_MS = 5000;
/** While the daemon does not answer, events past this are dropped. */
const MAX_WAITING_BYTES = 4 * 1024 * 1024;
/** Nothing in an event of this length is long enough to be cut. */
const SMALL_EVENT_UNITS = 4096;

/** `open` posts a body, and gives a socket that closes once the daemon has answered. */
function sendLines(open) {
  let waiting = '';
  let isSending = false;

  async function sendWaiting() {
    isSending = true;
    while (waiting !== '') {
      const body = Buffer.from(waiting);
      waiting = '';
      try {
        const socket = open(body);
        await once(
          socket.setTimeout(ANSWER_TIMEOUT_MS, () => socket.destroy()),
          'close',
        );
      } catch {
        // There is no daemon now, and there may be one for the next event.
      }
    }
    isSending = false;
  }

  function add(event) {
    if (waiting.length < MAX_WAITING_BYTES) waiting += `${event}\n`;
    if (!isSending) void sendWaiting();
  }

  createInterface({ input: process.stdin }).on('line', (line) => {
    if (line.length <= SMALL_EVENT_UNITS) add(line);
    else new EventShrinker(add).write(Buffer.from(line));
  });
}

module.exports = { sendLines };
