import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect } from '@jest/globals';
import type { EndedSpan, LogEvent } from '@tidepet/core';
import { createFileStore } from '@tidepet/store-file';
import { readLog, verify } from '../logs/inspect.js';
import { runTidepet, TIDEPET_BIN, type CommandResult } from '../tidepet.js';
import { Served } from './served.js';

interface RunOptions {
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
}

const children: ChildProcessWithoutNullStreams[] = [];
const homes = mkdtempSync(join(tmpdir(), 'tidepet-'));

// A folder cannot be removed safely while a daemon writes to it.
afterAll(async () => {
  for (const child of children) if (child.kill('SIGKILL')) await once(child, 'exit');
  rmSync(homes, { recursive: true, force: true });
});

/** A user's machine: a home, agents' settings and a daemon's folder that nothing else shares. */
export class Machine {
  readonly home = mkdtempSync(join(homes, 'home-'));
  readonly directory = join(this.home, 'state');
  readonly env: NodeJS.ProcessEnv = {
    HOME: this.home,
    XDG_CONFIG_HOME: join(this.home, 'config'),
    TIDEPET_DIR: this.directory,
    CLAUDE_CONFIG_DIR: join(this.home, 'claude'),
    CODEX_HOME: join(this.home, 'codex'),
  };
  /** What the processes that it spawned have said on standard error. */
  messages = '';

  run(args: readonly string[], { input, env }: RunOptions = {}): Promise<CommandResult> {
    return runTidepet(args, { cwd: this.home, input: input ?? '', env: { ...this.env, ...env } });
  }

  async json(...args: string[]): Promise<unknown> {
    return JSON.parse((await this.run([...args, '--json'])).stdout);
  }

  /** Runs the real hook, which must always be silent and succeed. */
  async hook(event: object, agent = 'claude'): Promise<void> {
    const result = await this.run(['hook', '--agent', agent], { input: JSON.stringify(event) });
    expect(result).toEqual({ code: 0, stdout: '', stderr: '' });
  }

  /** It is killed after the test file, if it still runs. */
  spawn(args: readonly string[], env?: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
    const options = { cwd: this.home, env: { ...this.env, ...env } };
    const child = spawn(process.execPath, [TIDEPET_BIN, ...args], options);
    child.stderr.on('data', (chunk) => (this.messages += chunk));
    children.push(child);
    return child;
  }

  async startDaemon(flags: readonly string[] = [], env?: NodeJS.ProcessEnv): Promise<Served> {
    const hasRun = existsSync(join(this.directory, 'last-port'));
    const child = this.spawn(['daemon', ...(hasRun ? [] : ['--port', '0']), ...flags], env);
    const url = await this.#firstLine(child);
    return new Served(child, url, this.address().token);
  }

  async startUi(...args: string[]): Promise<Served> {
    const child = this.spawn(['ui', ...args]);
    const link = new URL(await this.#firstLine(child));
    return new Served(child, link.origin, link.searchParams.get('token') ?? '');
  }

  address(): { url: string; token: string; pid: number } {
    return JSON.parse(readFileSync(join(this.directory, 'daemon.json'), 'utf8'));
  }

  /** A pet's events, once its log is verified. */
  async events(name: string): Promise<LogEvent[]> {
    const log = { store: createFileStore({ directory: join(this.directory, 'pets') }), name };
    expect((await verify(log)).problems).toEqual([]);
    return (await readLog(log)).events;
  }

  async spans(name: string): Promise<EndedSpan[]> {
    const events = await this.events(name);
    return events.flatMap((event) => (event.type === 'span-ended' ? [event.span] : []));
  }

  /** The names and the contents of the files in the daemon's folder, less its private notes. */
  storedText(): string {
    return readdirSync(this.directory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.parentPath !== join(this.directory, 'notes'))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => path + readFileSync(path, 'latin1'))
      .join('\n');
  }

  async #firstLine(child: ChildProcessWithoutNullStreams): Promise<string> {
    const firstLine = once(createInterface({ input: child.stdout }), 'line');
    const [line] = await Promise.race([firstLine, once(child, 'close')]);
    if (typeof line !== 'string') throw new Error(`It did not start:\n${this.messages}`);
    return line;
  }
}
