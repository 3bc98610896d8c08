import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { protobufCodec as codec } from '@tidepet/codec-protobuf';
import { createRandom } from '@tidepet/core';
import { createMemoryStore, openLog, writeLog } from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';
import { firstValueFrom, lastValueFrom } from 'rxjs';
import {
  createPet,
  createPlayer,
  defineFact,
  project,
  summaryMarkdown,
  summaryText,
  VirtualClock,
} from '../index.js';

const point = defineFact('acme.point', {});
const score = {
  name: 'score',
  initial: () => 0,
  evolve: (total, event) => total + Number(point.is(event)),
  view: (total) => ({ Points: total, Best: null }),
};

/** A point at the end of each second. */
async function logOfPoints(pointCount) {
  const log = { store: createMemoryStore(), name: 'pet' };
  const pet = { expressionVersion: 2, wild: false, format: 'test', timing: 'recorded', labels: {} };
  const points = Array.from({ length: pointCount }, (_, index) => {
    return { type: 'fact', kind: point.kind, atMs: (index + 1) * 1000, data: {} };
  });
  const end = { type: 'end', tick: pointCount * 30, durationMs: pointCount * 1000 };
  await writeLog({ ...log, codec, events: [[{ type: 'birth', pet }], points, [end]] });
  return openLog({ ...log, codecs: [codec] });
}

test.each([
  ['listed', [score]],
  ['unlisted', []],
])('a %s projection is at the playhead after any seek, and as it plays', async (_, projections) => {
  const clock = new VirtualClock();
  const player = await createPlayer({
    reader: await logOfPoints(3000),
    clock,
    projections,
    paused: true,
  });
  expect(await firstValueFrom(player.projection(score))).toBe(0);
  let shown;
  player.projection(score).subscribe((total) => (shown = total));
  const random = createRandom(7);
  for (const tick of [
    90_000,
    0,
    29,
    30,
    ...Array.from({ length: 30 }, () => Math.floor(random() * 90_000)),
  ]) {
    await player.seek(tick);
    expect(shown).toBe(Math.floor(tick / 30));
  }
  await player.seek(300);
  player.setPaused(false);
  await clock.advance(5500);
  expect(shown).toBe(15);
  await player.close();
});

test('a live pet shows a fact at once, and takes it back on a seek', async () => {
  const [store, clock] = [createMemoryStore(), new VirtualClock()];
  const pet = await createPet({ store, codec, clock });
  const [shown, followed] = [[], []];
  pet.projection(score).subscribe((total) => shown.push(total));
  const reader = await openLog({ store, name: 'pet', codecs: [codec] });
  const following = project(reader, score, { follow: true }).subscribe((total) =>
    followed.push(total),
  );
  for (const total of [1, 2]) {
    await clock.advance(2000);
    await pet.record(point, {});
    expect(shown.at(-1)).toBe(total);
  }
  await pet.seek(90);
  await pet.goLive();
  await pet.close();
  following.unsubscribe();
  expect([shown, followed]).toEqual([
    [0, 1, 2, 1, 2],
    [0, 1, 2],
  ]);
  expect(await lastValueFrom(project(reader, score))).toBe(2);
});

test('a view is shown as text, and a projection that throws costs only itself', async () => {
  const marked = {
    ...score,
    name: 'marked',
    view: () => ({ title: '<b>\x1b[2J', columns: ['|'], rows: [[0.1 + 0.2]] }),
  };
  const broken = { ...score, name: 'broken', evolve: () => null.no };
  const reader = await logOfPoints(3);
  const player = await createPlayer({ reader, paused: true, projections: [broken, score, marked] });
  await player.surveyed;
  const summary = player.summary();
  await expect(lastValueFrom(player.projection(broken))).rejects.toMatchObject({
    code: 'projection-failed',
  });
  await player.close();
  expect(summary.notes.at(-1)).toContain('The projection broken failed');
  expect(summaryText(summary)).toMatch(
    /score\n.*\n +Points +3\n +Best +unknown\n\n<b>\ufffd\[2J\n.*\n +0.3\n/,
  );
  expect(summaryMarkdown(summary)).not.toContain('<b>');
});

test('on a virtual clock, the file store shows the scenes that the memory store does', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'tidepet-'));
  const scenesWith = async (store) => {
    const clock = new VirtualClock();
    const pet = await createPet({ store, codec, clock, salt: new Uint8Array(1) });
    const scenes = [];
    for (const channel of ['code', 'network', 'memory']) {
      const call = pet.startWork({ channel });
      await clock.advance(1500);
      await call.end('failed');
      await clock.advance(700);
      scenes.push([pet.scene.caption, pet.scene.playback, pet.scene.frame]);
    }
    await pet.close();
    return scenes;
  };
  try {
    expect(await scenesWith(createFileStore({ directory }))).toEqual(
      await scenesWith(createMemoryStore()),
    );
  } finally {
    rmSync(directory, { recursive: true });
  }
});

test('the speed option is clamped', async () => {
  const player = await createPlayer({ reader: await logOfPoints(1), paused: true, speed: 1e9 });
  expect(player.scene.playback.speed).toBe(1024);
  await player.close();
});
