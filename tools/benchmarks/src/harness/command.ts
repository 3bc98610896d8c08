import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEAK_PROBE } from './peakProbe.js';
import { builtCommand, scratchDirectory } from './scratch.js';

/** Runs the built command as a whole process, with a home and a cache of its own. */
export class Command {
  readonly home = scratchDirectory();
  readonly #path = builtCommand();
  readonly #variables: NodeJS.ProcessEnv;

  constructor(variables: NodeJS.ProcessEnv = {}) {
    this.#variables = variables;
  }

  /** Nothing else is passed on: NODE_EXTRA_CA_CERTS would slow both sides, and flatter a ratio. */
  node(...args: string[]): string {
    const env = { PATH: process.env.PATH, HOME: this.home, ...this.#variables };
    const options = { cwd: this.home, env, maxBuffer: Infinity };
    return execFileSync(process.execPath, args, { ...options, encoding: 'utf8', stdio: 'pipe' });
  }

  run(...args: string[]): string {
    return this.node(this.#path, ...args);
  }

  /** Runs it, and gives its peak memory. */
  peakMb(...args: string[]): number {
    const probe = join(this.home, 'probe.cjs');
    writeFileSync(probe, PEAK_PROBE);
    this.node('--require', probe, this.#path, ...args);
    return (Number(readFileSync(`${probe}.kib`, 'utf8')) * 1024) / 1e6;
  }
}
