import { expect, test } from '@jest/globals';
import { listPets, readEvents } from '@tidepet/client/internal';
import { jsonCodec } from '@tidepet/codec-json';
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

test('a codec that is given with no plugin also serves and resumes its pets', async () => {
  const codec = { ...jsonCodec, name: 'own' };
  const options = { directory: temporaryDirectory(), port: 0, codec, follow: false };
  for (const call of ['first', 'second']) {
    const daemon = await startDaemon(options);
    const { url, token } = daemon.address;
    const hook = { hook_event_name: 'PostToolUse', session_id: 'one', tool_name: 'Bash' };
    const body = JSON.stringify({ ...hook, tool_use_id: call });
    const headers = { authorization: `Bearer ${token}` };
    try {
      const answer = await fetch(`${url}/v1/hooks/claude`, { method: 'POST', headers, body });
      expect(answer.status).toBe(200);
      const [{ name }] = await listPets(daemon.address);
      expect((await readEvents(daemon.address, name))[0].type).toBe('birth');
    } finally {
      await daemon.stop();
    }
  }
});
