import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { readProcessFile } from '@tidepet/machine';
import { describeNeeding, temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';

const isAlive = (pid) => /\) [^Z]/.test(readProcessFile(pid, 'stat'));

describeNeeding(['prlimit', 'setsid'], 'a guard ends what a nested run has left behind', () => {
  test.concurrent.each([
    ['with an empty environment', 'env -i', ''],
    [
      'where there is no prlimit',
      '',
      'mkdir bin; ln -s /bin/false bin/prlimit; PATH=$PWD/bin:$PATH',
    ],
  ])('%s', async (_, launcher, setUp) => {
    const cwd = temporaryDirectory();
    const guarded = `"${process.execPath}" "${TIDEPET_BIN}" run --out log --max-time 10m`;
    const call = {
      type: 'assistant',
      message: { id: 'a', content: [{ type: 'text' }], usage: { input_tokens: 10 } },
    };
    const env = {
      ...process.env,
      DAEMON: `setsid ${launcher} sleep 120 >/dev/null 2>&1 & echo $! >pid`,
      AGENT: `${guarded} -- sh -c "$DAEMON"; echo "$REPLY_LINE"; exec sleep 120`,
      REPLY_LINE: JSON.stringify({ ...call, session_id: 'one', parent_tool_use_id: null }),
    };
    const script = `${setUp}\n${guarded} --max-tokens 5 -- sh -c "$AGENT"`;
    const status = await promisify(execFile)('sh', ['-c', script], { cwd, env }).catch(
      (e) => e.code,
    );
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    const isLeft = isAlive(pid);
    if (isLeft) process.kill(pid);
    expect({ status, isLeft }).toEqual({ status: 124, isLeft: false });
  });
});
