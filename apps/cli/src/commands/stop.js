import { daemonPaths, findDaemon, stopDaemon } from '@tidepet/daemon/internal';
import { sayStopped } from '../daemon/stopReport.js';
import { say } from '../io/messages.js';
/** With no daemon it succeeds, so that a step which always runs does not fail a job twice. */
export async function stop({ dir }) {
    const paths = daemonPaths(dir);
    const daemon = await findDaemon(paths);
    if (daemon !== undefined)
        return sayStopped(paths, await stopDaemon(daemon));
    say(`No daemon is running in ${paths.directory}.`);
    return 0;
}
