import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { temporaryDirectory } from './paths.js';
import { TIDEPET_BIN } from './tidepet.js';
/** Only a hang should reach this. */
const WAIT_MS = 60000;
const POLL_MS = 50;
/** An interactive shell of 80 by 24 in a tmux server of its own. `tidepet` is the built command. */
export class Tmux {
    #socket = join(temporaryDirectory(), 'tmux');
    constructor(cwd) {
        const environment = [
            `PATH=${process.env.PATH}`,
            'TERM=xterm-256color',
            'PS1=ready>',
            `HISTFILE=${this.#socket}.history`,
            `NODE=${process.execPath}`,
            `BIN=${TIDEPET_BIN}`,
        ];
        const shell = ['env', '-i', ...environment, 'bash', '--norc', '--noprofile'];
        this.run('new-session', '-d', '-x', '80', '-y', '24', '-c', cwd, ...shell);
        this.type('tidepet() { "$NODE" "$BIN" "$@"; }; clear');
    }
    /** Runs one of tmux's own commands. */
    run(...args) {
        const server = ['-u', '-f', '/dev/null', '-S', this.#socket];
        return execFileSync('tmux', [...server, ...args], { encoding: 'utf8' });
    }
    type(line) {
        this.run('send-keys', '-l', line);
        this.press('Enter');
    }
    press(...keys) {
        this.run('send-keys', '--', ...keys);
    }
    /** The screen, once it matches. */
    async shows(pattern) {
        const deadlineMs = Date.now() + WAIT_MS;
        for (;;) {
            const screen = this.run('capture-pane', '-p');
            if (pattern.test(screen))
                return screen;
            if (Date.now() > deadlineMs)
                throw new Error(`No ${pattern} on this screen:\n${screen}`);
            await setTimeout(POLL_MS);
        }
    }
    /** The server ends with its one session. */
    close() {
        this.run('kill-session');
    }
}
