import { AgentProcess } from '@tidepet/node/internal';
import { loadContext } from '../context.js';
import { limitHeapGrowth } from '../io/limitHeapGrowth.js';
import { sayError, warn } from '../io/messages.js';
import { startRecordedRun } from '../run/recordedRun.js';
import { endAs, forwardSignals } from '../run/signals.js';
/** A disk or a server that hangs must not hold up the job. */
const FINISH_LIMIT_MS = 120000;
function notRecorded(error) {
    warn(error);
    warn('The command is not being recorded.');
}
function giveUpAfter(limitMs) {
    return new Promise((resolve) => {
        const giveUp = () => resolve(warn('Gave up waiting for the log to be finished.'));
        setTimeout(giveUp, limitMs).unref();
    });
}
function start(context, command, flags) {
    try {
        if (context !== undefined)
            return startRecordedRun(context, command, flags);
    }
    catch (error) {
        notRecorded(error);
    }
    return new AgentProcess(command);
}
/** Whatever happens to the recorder, the command runs, and this process ends as it does. */
export async function runAgent(command, flags) {
    const context = await loadContext(flags).catch(notRecorded);
    // A plugin's stray fault would otherwise end this process, and the command's output with it.
    process.on('uncaughtException', warn);
    // Listening starts first, so that no signal can end this process and leave the command behind.
    forwardSignals((signal) => run.kill(signal));
    const run = start(context, command, flags);
    limitHeapGrowth();
    const ending = await run.ended;
    if (ending.startError !== undefined)
        sayError(ending.startError);
    await Promise.race([
        run.finish?.().catch(warn),
        giveUpAfter(FINISH_LIMIT_MS + (flags.shipWait ?? 0)),
    ]);
    await endAs(ending);
}
