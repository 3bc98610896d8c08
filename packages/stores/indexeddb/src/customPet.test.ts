import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeNeeding, ROOT } from '@tidepet/test-support';
import { useScriptPage } from '@tidepet/test-support/browser';

const SCRIPT = `
  import { createPet, defineFact, lookFact, protobufCodec, VirtualClock } from '@tidepet/front-door';
  import { createIndexedDbStore } from '@tidepet/store-indexeddb';

  const fed = defineFact('acme.fed', { grams: 'number' });
  const weight = {
    name: 'weight',
    initial: () => 0,
    evolve: (grams, event) => (fed.is(event) ? grams + event.data.grams : grams),
  };
  const react = (run) =>
    run.projection(weight).subscribe((grams) => void run.record(lookFact, { level: 1 + grams }));
  const plugins = [{ name: 'acme', apiVersion: 1, facts: [fed], projections: [weight], react }];

  globalThis.feed = async (grams) => {
    const clock = new VirtualClock();
    const store = createIndexedDbStore();
    const pet = await createPet({ store, codec: protobufCodec, clock, plugins });
    const weights = [];
    pet.projection(weight).subscribe((state) => weights.push(state));
    await clock.advance(2000);
    await pet.record(fed, { grams });
    await clock.advance(2000);
    const { level } = pet.scene.look;
    await pet.seek(0);
    await pet.close();
    return { weights, level };
  };
`;

describeNeeding(['chromium'], 'a custom pet in IndexedDB', () => {
  const openPage = useScriptPage(SCRIPT, join(ROOT, 'packages/stores/indexeddb/src'));

  test('keeps its facts across a reload, and its projection follows a seek', async () => {
    const page = await openPage();
    expect(await page.evaluate('feed(2)')).toEqual({ weights: [0, 2, 0], level: 3 });
    await page.reload();
    expect(await page.evaluate('feed(5)')).toEqual({ weights: [2, 7, 0], level: 8 });
  });
});
