import { fstatSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessExit } from '@tidepet/run';
import { readProcessFile } from '@tidepet/machine';

/** These end a process with a core dump, which would take the place of the command's own. */
const DUMPING_SIGNAL = /^SIG(QUIT|ILL|TRAP|ABRT|BUS|FPE|SEGV|XCPU|XFSZ|SYS)$/;
const MESSAGES_WAIT_MS = 2000;

function canRaise(signal: NodeJS.Signals): boolean {
  if (!DUMPING_SIGNAL.test(signal)) return true;
  return /^Max core file size +0 /m.test(readProcessFile(process.pid, 'limits'));
}

/** After `2>&1`, a message to a reader that has stalled would block this process for good. */
export function muteIfSharingOutput(): void {
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  if (output.dev === errors.dev && output.ino === errors.ino) process.stderr.cork();
}

/** Ends this process as the command ended, once its messages are out. */
export async function endAs({ code, signal }: ProcessExit): Promise<never> {
  if (process.stderr.writableCorked === 0) {
    const written = new Promise((resolve) => process.stderr.write('', resolve));
    await Promise.race([written, sleep(MESSAGES_WAIT_MS)]);
  }
  if (signal !== undefined && canRaise(signal)) {
    // Removing the last listener restores the default action, also for those that Node ignores.
    if (signal !== 'SIGKILL') process.on(signal, () => undefined).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(code);
}
