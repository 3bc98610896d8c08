import { withLoadFailures } from '../config/loadPlugins.js';
import { loadContext, type GlobalOptions } from '../context.js';
import { prepareExit } from '../io/beforeExit.js';
import { EXIT_STOPPED } from '../io/exit.js';
import { limitHeapGrowth } from '../io/limitHeapGrowth.js';
import { sayError, warn } from '../io/messages.js';
import { outliveStrayErrors } from '../io/strayErrors.js';
import { startRecordedRun, startUnrecordedRun, type RunFlags } from '../run/recordedRun.js';
import { endAs, muteIfSharingOutput } from '../run/signals.js';

/** A disk or a server that hangs must not hold up the job. */
const FINISH_LIMIT_MS = 120_000;

function giveUpAfter(limitMs: number): Promise<void> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(warn('Gave up waiting for the log to be finished.'));
    setTimeout(giveUp, limitMs).unref();
  });
}

/** Whatever happens to the recorder, the command runs, and this process ends as it does. */
export async function runAgent(
  command: readonly string[],
  flags: RunFlags & GlobalOptions,
): Promise<void> {
  outliveStrayErrors(warn);
  const run = await loadContext(flags)
    .then((context) =>
      startRecordedRun(context, command, flags).catch((error) => {
        throw withLoadFailures(error, context.pluginFailures);
      }),
    )
    .catch((error) => startUnrecordedRun(error, command, flags));
  limitHeapGrowth();
  const ending = await run.ended;
  if (ending.outputError !== undefined) muteIfSharingOutput();
  const error = ending.startError ?? ending.outputError;
  if (error !== undefined) sayError(error);
  await Promise.race([
    run.finish().catch(warn),
    giveUpAfter(FINISH_LIMIT_MS + (flags.shipWait ?? 0)),
  ]);
  await prepareExit();
  await endAs(ending.breach === undefined ? ending : { code: EXIT_STOPPED });
}
