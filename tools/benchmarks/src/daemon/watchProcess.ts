import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { USAGE_PROBE, usageOf, type Usage } from '../harness/daemonProcess.js';
import { scratchDirectory } from '../harness/scratch.js';

/** Makes the command take its pipes for a large terminal. */
const TERMINAL_PROBE = `process.stdin.isTTY = true;
Object.assign(process.stdout, { isTTY: true, columns: 200, rows: 50 });`;
/** Each row that a frame writes begins by clearing its line. */
const CLEAR_LINE = '\x1b[2K';
const SHOW_TIMEOUT_MS = 30_000;

export interface WatchProcess {
  /** Resolves once a row that matches is next written. */
  shows(pattern: RegExp): Promise<void>;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** The built command's `watch`, in full colour. */
export function startWatchProcess(command: string, directory: string): WatchProcess {
  const home = scratchDirectory();
  const probe = join(home, 'probe.cjs');
  writeFileSync(probe, USAGE_PROBE + TERMINAL_PROBE);
  const env = { HOME: home, TERM: 'xterm-256color', COLORTERM: 'truecolor' };
  const args = ['--require', probe, command, 'watch', '--dir', directory];
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  let row = '';
  child.setMaxListeners(0);
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    const rows = (row + text).split(CLEAR_LINE);
    row = rows.at(-1) ?? '';
    for (const written of rows) child.emit('row', stripVTControlCharacters(written));
  });
  return {
    shows: (pattern) =>
      new Promise((resolve, reject) => {
        const timeout = setTimeout(reject, SHOW_TIMEOUT_MS, new Error(`No ${pattern} was shown.`));
        const onRow = (text: string): void => {
          if (!pattern.test(text)) return;
          clearTimeout(timeout);
          child.off('row', onRow);
          resolve();
        };
        child.on('row', onRow);
      }),
    usage: () => usageOf(child),
    async stop() {
      child.stdin?.write('q');
      await exited;
    },
  };
}
