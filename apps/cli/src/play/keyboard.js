import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
/** Standard input; or, when the input is piped in, the terminal itself. */
export function openKeyboard() {
    if (process.stdin.isTTY)
        return process.stdin;
    try {
        return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r'));
    }
    catch {
        return undefined;
    }
}
