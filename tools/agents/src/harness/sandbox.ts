import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { temporaryDirectory, TIDEPET_BIN, type CommandResult } from '@tidepet/test-support';
import type { Setup } from '../agents/agent.js';
import { CANARY, FILE, NEW_TEXT, OLD_TEXT } from '../scenario.js';

const PINNED = JSON.parse(
  readFileSync(new URL('../../versions.json', import.meta.url), 'utf8'),
) as object;

/** The project's tests, by their files. The script's edit mends the first, and not the second. */
const TESTS = {
  'mended.cjs': `assert.match(fs.readFileSync('${FILE}', 'utf8'), /${NEW_TEXT}/)`,
  'broken.cjs': `assert.fail('${CANARY}_FAULT')`,
};
const TEST_IMPORTS = "const [test, assert, fs] = ['node:test', 'assert', 'fs'].map(require);";

export interface Started {
  readonly child: ChildProcess;
  readonly ended: Promise<CommandResult>;
}

function agentsFolder(): string {
  const isCutOff = Object.keys(networkInterfaces()).join() === 'lo';
  const folder = process.env.TIDEPET_AGENTS_DIR;
  if (isCutOff && folder) return folder;
  throw new Error('An agent runs only with no network. Start with `npm run test:agents`.');
}

function newFolder(name: string): string {
  const kept = process.env.TIDEPET_AGENTS_KEEP;
  if (!kept) return temporaryDirectory();
  mkdirSync(kept, { recursive: true });
  return mkdtempSync(join(kept, `${name}-`));
}

export function shellWords(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
}

/** A scratch HOME and project, and an environment that inherits nothing. */
export class Sandbox {
  readonly folder: string;
  readonly home: string;
  readonly project: string;
  readonly env: Record<string, string>;

  constructor(name: string) {
    const agents = Object.keys(PINNED).map((agent) =>
      join(agentsFolder(), agent, 'node_modules/.bin'),
    );
    this.folder = newFolder(name);
    this.home = this.path('home');
    this.project = this.path(`${CANARY}_PROJECT`);
    const [bin, tmp] = [this.path('bin'), this.path('tmp')];
    for (const folder of [this.home, this.project, bin, tmp]) mkdirSync(folder);
    symlinkSync(TIDEPET_BIN, join(bin, 'tidepet'));
    symlinkSync(process.execPath, join(bin, 'node'));
    const PATH = [bin, ...agents, '/usr/bin', '/bin'].join(':');
    this.env = { HOME: this.home, TMPDIR: tmp, PATH, SHELL: '/bin/bash', LANG: 'C.UTF-8' };
    writeFileSync(join(this.project, FILE), `${OLD_TEXT}\n`);
    for (const [name, body] of Object.entries(TESTS)) {
      writeFileSync(
        join(this.project, name),
        `${TEST_IMPORTS}\ntest('${CANARY}', () => ${body});\n`,
      );
    }
    execFileSync('git', ['init', '--quiet'], { cwd: this.project, env: this.env, stdio: 'pipe' });
  }

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  /** The text of the file that the script edits. */
  editedText(): string {
    return readFileSync(join(this.project, FILE), 'utf8').trim();
  }

  apply({ env, files = {} }: Setup): void {
    Object.assign(this.env, env);
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.home, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    }
  }

  /** Takes up lines of the form NAME=VALUE. */
  addVariables(lines: string): void {
    for (const [, name = '', value = ''] of lines.matchAll(/^(\w+)=(.*)$/gm)) {
      this.env[name] = value;
    }
  }

  /** Starts a shell script in the project. */
  start(script: string): Started {
    const options = { cwd: this.project, env: this.env };
    const child = spawn('bash', ['-ec', script], { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
      ([stdout, stderr]) => ({ code: child.exitCode, stdout, stderr }),
    );
    return { child, ended };
  }

  /** Runs a shell script that must succeed. */
  async run(script: string): Promise<CommandResult> {
    const result = await this.start(script).ended;
    if (result.code === 0) return result;
    throw new Error(`This exited ${result.code}:\n${script}\n${result.stdout}\n${result.stderr}`);
  }

  tidepet(...args: string[]): Promise<CommandResult> {
    return this.run(shellWords(['tidepet', ...args]));
  }
}
