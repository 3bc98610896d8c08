import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';
import { CANARY, FILE, OLD_TEXT } from '../scenario.js';
function agentsFolder() {
    const isCutOff = Object.keys(networkInterfaces()).join() === 'lo';
    const folder = process.env.TIDEPET_AGENTS_DIR;
    if (isCutOff && folder)
        return folder;
    throw new Error('An agent runs only with no network. Start with `npm run test:agents`.');
}
function newFolder(name) {
    const kept = process.env.TIDEPET_AGENTS_KEEP;
    if (!kept)
        return temporaryDirectory();
    mkdirSync(kept, { recursive: true });
    return mkdtempSync(join(kept, `${name}-`));
}
export function shellWords(words) {
    return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
}
/** A scratch HOME and project, and an environment that inherits nothing. */
export class Sandbox {
    folder;
    home;
    project;
    env;
    constructor(name) {
        const agents = join(agentsFolder(), 'node_modules/.bin');
        this.folder = newFolder(name);
        this.home = this.path('home');
        this.project = this.path(`${CANARY}_PROJECT`);
        const [bin, tmp] = [this.path('bin'), this.path('tmp')];
        for (const folder of [this.home, this.project, bin, tmp])
            mkdirSync(folder);
        symlinkSync(TIDEPET_BIN, join(bin, 'tidepet'));
        symlinkSync(process.execPath, join(bin, 'node'));
        const PATH = [bin, agents, '/usr/bin', '/bin'].join(':');
        this.env = { HOME: this.home, TMPDIR: tmp, PATH, SHELL: '/bin/bash', LANG: 'C.UTF-8' };
        writeFileSync(join(this.project, FILE), `${OLD_TEXT}\n`);
        execFileSync('git', ['init', '--quiet'], { cwd: this.project, env: this.env, stdio: 'pipe' });
    }
    path(...parts) {
        return join(this.folder, ...parts);
    }
    /** The text of the file that the script edits. */
    editedText() {
        return readFileSync(join(this.project, FILE), 'utf8').trim();
    }
    apply({ env, files = {} }) {
        Object.assign(this.env, env);
        for (const [name, content] of Object.entries(files)) {
            const path = join(this.home, name);
            mkdirSync(dirname(path), { recursive: true });
            writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
        }
    }
    /** Takes up lines of the form NAME=VALUE. */
    addVariables(lines) {
        for (const [, name = '', value = ''] of lines.matchAll(/^(\w+)=(.*)$/gm)) {
            this.env[name] = value;
        }
    }
    /** Starts a shell script in the project. */
    start(script) {
        const options = { cwd: this.project, env: this.env };
        const child = spawn('bash', ['-ec', script], { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
        const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(([stdout, stderr]) => ({ code: child.exitCode, stdout, stderr }));
        return { child, ended };
    }
    /** Runs a shell script that must succeed. */
    async run(script) {
        const result = await this.start(script).ended;
        if (result.code === 0)
            return result;
        throw new Error(`This exited ${result.code}:\n${script}\n${result.stdout}\n${result.stderr}`);
    }
    tidepet(...args) {
        return this.run(shellWords(['tidepet', ...args]));
    }
}
