import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { startDaemon } from './startDaemon.js';

test('the daemon refuses to start with a codec that cannot encode, and gives its error', async () => {
  const encode = () => {
    throw new Error('Set PET_KEY.');
  };
  const codec = { name: 'keyless', encode, decode: () => [] };
  const starting = startDaemon({ directory: temporaryDirectory(), port: 0, codec });
  await expect(starting.then((daemon) => daemon.stop())).rejects.toMatchObject({
    code: 'codec-failed',
    check: expect.stringContaining('Set PET_KEY.'),
  });
});
