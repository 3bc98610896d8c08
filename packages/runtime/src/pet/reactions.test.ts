import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { count, filter, finalize, lastValueFrom, map, take, toArray } from 'rxjs';
import { createPet, createPlayer, defineFact, VirtualClock } from '../index.js';

const tally = defineFact('acme.tally', { value: 'number' });
const calls = {
  name: 'calls',
  initial: () => 0,
  evolve: (total, event) => total + Number(event.type === 'span-ended'),
};

async function start(members, store = createMemoryStore()) {
  const clock = new VirtualClock();
  const plugin = { name: 'acme', apiVersion: 1, projections: [calls], ...members };
  const pet = await createPet({ store, codec: jsonCodec, clock, plugins: [plugin] });
  const warnings = [];
  pet.warnings$.subscribe((warning) => warnings.push(warning));
  const tallies = lastValueFrom(
    pet.events$.pipe(
      filter(tally.is),
      map(({ data }) => data.value),
      toArray(),
    ),
  );
  const work = async () => {
    await pet.startWork({ channel: 'code', toolName: 'step' }).end('ok');
    await clock.advance(1000);
  };
  return { pet, clock, store, plugin, warnings, tallies, work };
}

test('a resumed reaction has the whole state and only new events, and a replay has none', async () => {
  const seen = [];
  const react = (run) => {
    run.events$
      .pipe(filter(({ type }) => type === 'span-ended'))
      .subscribe(() => seen.push('call'));
    run.projection(calls).subscribe((total) => seen.push(total));
  };
  const first = await start({ react });
  await first.work();
  await first.pet.close();
  const second = await start({ react }, first.store);
  await second.work();
  await second.pet.close();
  const reader = await openLog({ store: first.store, name: 'pet', codecs: [jsonCodec] });
  const player = await createPlayer({ reader, clock: first.clock });
  player.addPlugin(first.plugin);
  await first.clock.advance(5000);
  await player.close();
  expect(seen).toEqual([0, 1, 'call', 1, 2, 'call']);
});

test("a timer runs on the run's clock, and a fact at the very end leaves the log finished", async () => {
  const { pet, clock, tallies } = await start({
    react(run) {
      run.timer(1000, 2000).subscribe((value) => run.record(tally, { value }));
      run.timer(1500).subscribe(() => run.touch('food', 0, 0));
      run.events$
        .pipe(filter(tally.is), count())
        .subscribe((value) => run.record(tally, { value }));
    },
  });
  await clock.advance(6000);
  await pet.close();
  expect(await tallies).toEqual([1000, 3000, 5000, 3]);
  expect(pet.summary()).toMatchObject({ isFinished: true, touches: 1 });
  expect(clock.pendingTimers).toBe(0);
});

function fail() {
  throw new Error('broken');
}

test.each([
  ['react throws', { react: fail }],
  ['react rejects', { react: async () => fail() }],
  ['a subscriber throws', { react: (run) => run.events$.subscribe(fail) }],
  ['a subscriber rejects', { react: (run) => run.events$.subscribe({ next: async () => fail() }) }],
  ['an operator throws', { react: (run) => run.events$.pipe(map(fail)).subscribe() }],
  ['a piped subscriber throws', { react: (run) => run.events$.pipe(map(String)).subscribe(fail) }],
  ['a timer throws', { react: (run) => run.timer(10, 10).subscribe(fail) }],
  ['a teardown throws', { react: () => ({ unsubscribe: fail }) }],
  ['a finalizer throws', { react: (run) => run.events$.pipe(finalize(fail)).subscribe() }],
  ['one throws early', { react: (run) => run.events$.pipe(take(1), finalize(fail)).subscribe() }],
  ["a subscription's own teardown throws", { react: (run) => run.events$.subscribe().add(fail) }],
  ['a finalizer in connect throws', { connect: (pet) => pet.scenes$.subscribe().add(fail) }],
  ['a fact is bad', { react: (run) => void run.record(tally, { value: 'text' }) }],
  ['a projection is not listed', { projections: [], react: (run) => run.projection(calls) }],
  [
    'it feeds on itself',
    { react: (run) => run.events$.subscribe(() => run.record(tally, { value: 1 })) },
  ],
  ['a subscriber in connect throws', { connect: (pet) => pet.scenes$.subscribe(fail) }],
  ["a projection's subscriber throws", { connect: (pet) => pet.projection(calls).subscribe(fail) }],
])('when %s, the plugin is detached and the log goes on', async (_, members) => {
  const { pet, warnings, work } = await start(members);
  await work();
  await work();
  await pet.close();
  expect(warnings).toMatchObject([
    { code: 'output-detached', message: expect.stringContaining('acme') },
  ]);
  expect(pet.summary()).toMatchObject({ toolCalls: 2, isFinished: true });
});
