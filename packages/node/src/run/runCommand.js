import { takeUntil, timer } from 'rxjs';
import { printWarning } from '../defaults.js';
import { AgentProcess } from './agentProcess.js';
import { RunRecording } from './runRecording.js';
import { commandStopped } from './warnings.js';
/** How long a command that a plugin has stopped may take to end, before it is killed. */
const STOP_GRACE_MS = 10000;
/**
 * Runs a command, with no shell, and records the agent's stream that it prints. A bad option throws
 * before the command starts. After that, a fault in recording is only a warning.
 */
export function runCommand(command, options) {
    let stopReason;
    let hasEnded = false;
    function stopAgent(reason) {
        if (hasEnded || stopReason !== undefined)
            return;
        stopReason = String(reason);
        (options.onWarning ?? printWarning)(commandStopped(stopReason));
        agent.kill('SIGTERM');
        timer(STOP_GRACE_MS)
            .pipe(takeUntil(agent.ended))
            .subscribe(() => agent.kill('SIGKILL'));
    }
    const recording = new RunRecording(options, command, stopAgent);
    const agent = new AgentProcess(command, options, (chunk) => recording.write(chunk));
    const finished = agent.ended.then(async (ending) => {
        hasEnded = true;
        const log = ending.startError ? undefined : await recording.finish();
        return { ...ending, log, stopReason };
    });
    return { ended: agent.ended, finished, kill: (signal) => agent.kill(signal) };
}
