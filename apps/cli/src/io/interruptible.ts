import { prepareExit } from './beforeExit.js';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Work that is waiting for its input never sees the abort. */
const GRACE_MS = 2000;

/** On Ctrl-C, lets `work` fail and clear up after itself, and then ends by that signal. */
export async function interruptible<Result>(
  work: (interruption: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  async function finish(): Promise<void> {
    if (received) await prepareExit();
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
    if (received) process.kill(process.pid, received);
  }
  function interrupt(signal: NodeJS.Signals): void {
    received = signal;
    controller.abort();
    setTimeout(() => void finish(), GRACE_MS);
  }
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  return work(controller.signal).finally(finish);
}
