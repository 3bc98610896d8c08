import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from '@jest/globals';
import { ROOT, temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';
import { NatsServer } from '@tidepet/test-support/nats';
export const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
export const OUTPUT = readFileSync(FIXTURE, 'utf8');
/** It ends with the first call still open. */
export const OUTPUT_START = `${OUTPUT.split('\n').slice(0, 3).join('\n')}\n`;
export const OUTPUT_REST = OUTPUT.slice(OUTPUT_START.length);
/** An agent that prints what the test feeds it, so that the test sets its pace. */
export const ECHO = [process.execPath, '-e', 'process.stdin.pipe(process.stdout)'];
/** One test's folder, its server, which is not yet started, and the commands that it runs. */
class Site {
    cwd = temporaryDirectory();
    temporary = join(this.cwd, 'tmp');
    #running = [];
    server;
    constructor(server) {
        this.server = server;
        mkdirSync(this.temporary);
    }
    url(pet) {
        return `${this.server.address}/${pet}`;
    }
    start(args, moreEnv = {}) {
        const env = { TMPDIR: this.temporary, TIDEPET_DIR: join(this.cwd, 'daemon'), ...moreEnv };
        const child = spawn(process.execPath, [TIDEPET_BIN, ...args], { cwd: this.cwd, env });
        const printed = { stdout: '', stderr: '' };
        child.stdout.on('data', (chunk) => (printed.stdout += chunk));
        child.stderr.on('data', (chunk) => (printed.stderr += chunk));
        const ended = once(child, 'close').then(() => ({ code: child.exitCode, ...printed }));
        this.#running.push({ child, printed, ended });
        return { child, printed, ended };
    }
    tidepet(args, env) {
        return this.start(args, env).ended;
    }
    /** A whole job, whose agent prints the fixture. */
    job(flags, env) {
        const { child, ended } = this.start(['run', ...flags, '--', ...ECHO], env);
        child.stdin.end(OUTPUT);
        return ended;
    }
    async json(...args) {
        const { code, stdout, stderr } = await this.tidepet([...args, '--json']);
        if (code !== 0)
            throw new Error(stderr);
        return JSON.parse(stdout);
    }
    async expectSameLog(local, url) {
        const [ours, theirs] = await Promise.all([local, url].map((log) => this.json('verify', log)));
        expect(ours).toMatchObject({ stateHash: expect.any(String), problems: [] });
        expect(theirs).toEqual(ours);
    }
    async close() {
        for (const { child } of this.#running)
            child.kill('SIGKILL');
        await this.server.kill();
    }
}
/** A fresh site for each test of the suite that calls this. */
export function useSite(serverConfig) {
    let site;
    beforeEach(async () => {
        site = new Site(await NatsServer.prepare(temporaryDirectory(), { config: serverConfig }));
    });
    afterEach(() => site.close());
    return () => site;
}
