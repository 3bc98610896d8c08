import {
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { nodeDisk } from './nodeDisk.js';

function openFlagsOf(path) {
  const descriptor = readdirSync('/proc/self/fd')
    .filter((name) => existsSync(`/proc/self/fd/${name}`))
    .find((name) => readlinkSync(`/proc/self/fd/${name}`) === realpathSync(path));
  const [, octal] = /flags:\s*(\d+)/.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, 'utf8'));
  return Number.parseInt(octal, 8);
}

const testOnLinux = process.platform === 'linux' ? test : test.skip;

testOnLinux('a lock is not opened for appending, which LockFileEx refuses', async () => {
  const path = join(temporaryDirectory(), 'lock');
  const lock = await nodeDisk.tryLock(path, 'holder');
  const flags = openFlagsOf(path);
  await lock.release();
  expect(flags & (constants.O_APPEND | constants.O_RDWR)).toBe(constants.O_RDWR);
});
