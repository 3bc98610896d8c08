import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import {
  describeNeeding,
  eventually,
  temporaryDirectory,
  TIDEPET_BIN,
} from '@tidepet/test-support';

const WRAPPER = [process.execPath, TIDEPET_BIN, 'run', '--out', 'log', '--'];

/**
 * It notes each SIGINT and SIGTERM, and exits on SIGUSR2. Signals that come close together are
 * not handled in order, so it stays a moment to note a repeat.
 */
const COUNTER = [
  process.execPath,
  '-e',
  `const note = (word) => fs.appendFileSync('notes', word + ' ');
  process.on('SIGINT', note).on('SIGTERM', note);
  process.on('SIGUSR2', () => setTimeout(process.exit, 100, 5));
  setInterval(() => {}, 1000);
  fs.writeFileSync('ready', '');`,
];
const sh = (script) => ['sh', '-c', script];
const UNTIL_GO = 'until [ -e go ]; do sleep 0.05; done';
const IN_TERMINAL = `export COMMAND="echo \\$\\$ >pid; exec \${*@Q}"
  SHELL=bash exec script -qec "$COMMAND" /dev/null >/dev/null`;
/** Nothing reads the pipe that it writes to. */
const stalled = (redirection = '') => `mkfifo pipe; exec "$@" 1<>pipe ${redirection}`;
const FLOOD = sh('(sleep 0.3; touch ready) >&- 2>&- & exec yes');

async function signalOnce({ pid, read }, send) {
  send();
  await eventually(() => read('notes'));
  process.kill(pid, 'SIGUSR2');
}

const CASES = {
  'its environment and its arguments': {
    command: sh('env | grep -v ^PWD= | sort; printf "%s|" "$0" "$@"').concat('--help', '$A', 'a b'),
    expected: { code: 0, stdout: expect.stringContaining('--help|$A|a b|') },
  },
  'a full disk': {
    command: ['echo', 'words'],
    shell: 'exec "$@" >/dev/full',
    expected: { code: 1 },
  },
  'a disk that takes a part of the last write': {
    command: ['head', '-c', '3000', '/dev/zero'],
    shell: 'trap "" XFSZ; ulimit -f 2; exec "$@" >file',
    expected: { code: 1 },
  },
  'a reader that leaves': {
    command: ['yes'],
    shell: 'exec "$@" > >(head -n 1)',
    expected: { signal: 'SIGPIPE', stdout: 'y\n' },
  },
  'a slow reader': {
    command: sh('head -c 150000 /dev/zero'),
    shell: 'exec "$@" > >(sleep 2; wc -c)',
    expected: { code: 0, stdout: '150000\n' },
  },
  'a signal to the group': {
    command: COUNTER,
    act: (run) => signalOnce(run, () => process.kill(-run.pid, 'SIGTERM')),
    expected: { code: 5, notes: 'SIGTERM ' },
  },
  'Ctrl-C in a terminal': {
    command: COUNTER,
    shell: IN_TERMINAL,
    act: (run) => signalOnce(run, () => run.child.stdin.write('\x03')),
    expected: { code: 5, notes: 'SIGINT ' },
  },
  'kill -INT in a terminal': {
    command: COUNTER,
    shell: IN_TERMINAL,
    act: (run) => signalOnce(run, () => process.kill(run.pid, 'SIGINT')),
    expected: { code: 5, notes: 'SIGINT ' },
  },
  'a hang-up under nohup': {
    command: sh(`touch ready; ${UNTIL_GO}; sleep 0.3; echo alive`),
    shell: 'nohup "$@" & echo $! >pid; wait $!',
    act({ pid, go }) {
      process.kill(pid, 'SIGHUP');
      go();
    },
    expected: { code: 0, stdout: 'alive\n' },
  },
  'SIGTERM with a stalled reader': {
    command: FLOOD,
    shell: stalled(),
    act: ({ pid }) => process.kill(pid, 'SIGTERM'),
    expected: { signal: 'SIGTERM' },
  },
  'SIGTERM with a stalled reader of errors too': {
    command: FLOOD,
    shell: stalled('2>&1'),
    act: ({ pid }) => process.kill(pid, 'SIGTERM'),
    expected: { signal: 'SIGTERM' },
  },
  SIGKILL: {
    command: sh('touch ready; exec sleep 600 >&2'),
    act: ({ pid }) => process.kill(pid, 'SIGKILL'),
    expected: { signal: 'SIGKILL' },
  },
  'a crash': {
    command: sh('kill -SEGV $$'),
    shell: 'ulimit -c 0; exec "$@"',
    expected: { signal: 'SIGSEGV' },
  },
  'a background process that prints after the exit': {
    command: sh(`(${UNTIL_GO}; echo late; echo survived >notes) & echo early; touch ready`),
    act: ({ exited, go }) => exited.then(go),
    expected: { code: 0, stdout: 'early\nlate\n', notes: 'survived\n' },
  },
};

/** It resolves only once every process has let go of the output and the errors. */
async function observe({ command, shell = 'exec "$@"', act }, wrapper) {
  const cwd = temporaryDirectory();
  const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8') : '');
  const child = spawn('bash', ['-c', shell, 'bash', ...wrapper, ...command], {
    cwd,
    env: { PATH: process.env.PATH, XDG_CONFIG_HOME: process.env.XDG_CONFIG_HOME },
    detached: true,
  });
  const exited = once(child, 'exit');
  const streams = Promise.all([text(child.stdout), text(child.stderr)]);
  if (act !== undefined) {
    await eventually(() => existsSync(join(cwd, 'ready')));
    const go = () => spawn('touch', ['go'], { cwd });
    await act({ child, pid: Number(read('pid')) || child.pid, read, exited, go });
  }
  const [[code, signal], [stdout]] = await Promise.all([exited, streams]);
  return { code, signal, stdout, notes: read('notes') };
}

describeNeeding(['bash', 'script'], 'run behaves as the bare command does', () => {
  test.concurrent.each(Object.keys(CASES))('with %s', async (name) => {
    const [bare, wrapped] = await Promise.all([
      observe(CASES[name], []),
      observe(CASES[name], WRAPPER),
    ]);
    expect(bare).toMatchObject(CASES[name].expected);
    expect(wrapped).toEqual(bare);
  });
});
