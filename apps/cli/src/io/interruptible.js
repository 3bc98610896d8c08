export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Work that is waiting for its input never sees the abort. */
const GRACE_MS = 2000;
/** On Ctrl-C, lets `work` fail and clear up after itself, and then ends by that signal. */
export async function interruptible(work) {
    const controller = new AbortController();
    let received;
    function finish() {
        for (const name of ENDING_SIGNALS)
            process.off(name, interrupt);
        if (received)
            process.kill(process.pid, received);
    }
    function interrupt(signal) {
        received = signal;
        controller.abort();
        setTimeout(finish, GRACE_MS);
    }
    for (const name of ENDING_SIGNALS)
        process.on(name, interrupt);
    return work(controller.signal).finally(finish);
}
