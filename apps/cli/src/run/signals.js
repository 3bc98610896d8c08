import { isatty } from 'node:tty';
const FORWARDED_SIGNALS = process.platform === 'win32'
    ? ['SIGINT', 'SIGTERM', 'SIGHUP']
    : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];
/** A terminal sends these to the command itself, and a second Ctrl-C makes most agents quit. */
const KEYBOARD_SIGNALS = ['SIGINT', 'SIGQUIT'];
/** Others would dump this process's core, or are used by Node. */
const RAISED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];
export function forwardSignals(kill) {
    for (const signal of FORWARDED_SIGNALS) {
        const cameFromKeyboard = KEYBOARD_SIGNALS.includes(signal) && isatty(0);
        process.on(signal, () => cameFromKeyboard || kill(signal));
    }
}
/** Ends this process as the command ended, once all output is out. */
export async function endAs({ code, signal }) {
    for (const stream of [process.stdout, process.stderr]) {
        await new Promise((resolve) => stream.write('', resolve));
    }
    if (signal !== undefined && RAISED_SIGNALS.includes(signal)) {
        process.removeAllListeners(signal);
        process.kill(process.pid, signal);
    }
    process.exit(code);
}
