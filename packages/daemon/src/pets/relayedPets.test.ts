import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { filter, firstValueFrom, NEVER } from 'rxjs';
import { daemonPaths } from '../folder/paths.js';
import { startDaemon } from '../startDaemon.js';
import { RelayedPets } from './relayedPets.js';

test("a viewer has the daemon's statuses and alerts while it runs, and else the logs'", async () => {
  const directory = temporaryDirectory();
  const logged = { name: 'logged', state: 'ended' };
  // These logs are never read again, so whatever changes has come from the daemon.
  const stored = { changes$: NEVER, list: () => [logged], get: () => logged };
  const pets = new RelayedPets(stored, daemonPaths(directory));
  const until = (isMet) => firstValueFrom(pets.changes$.pipe(filter(() => isMet(pets.list()))));
  expect(pets.list()).toEqual([logged]);

  const heard = until((list) => list.length === 0);
  const daemon = await startDaemon({ directory, port: 0 });
  try {
    await heard;
    const alerted = firstValueFrom(pets.alerts$);
    const waiting = until(([pet]) => pet?.state === 'needs-you');
    await fetch(`${daemon.address.url}/v1/hooks/claude`, {
      method: 'POST',
      headers: { authorization: `Bearer ${daemon.address.token}` },
      body: JSON.stringify({ session_id: 'a', hook_event_name: 'PermissionRequest' }),
    });
    expect(await alerted).toMatchObject({ kind: 'needs-you', pet: await waiting });
    expect(pets.list()).toMatchObject([{ canTouch: false }]);
    await Promise.all([until(([pet]) => pet === logged), daemon.stop()]);
  } finally {
    pets.close();
    await daemon.stop();
  }
});
