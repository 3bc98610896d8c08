import assert from 'node:assert/strict';
import { createRandom, PetError } from '@tidepet/core';
import { createLog, type Codec, type LogLocation, type LogWriter } from '@tidepet/log';
import { createFileStore, type Disk } from '@tidepet/store-file';
import { BIRTH, CODECS, readLog, SampleRun, verify } from '@tidepet/test-support/logs';
import { FaultyDisk } from '@tidepet/testing';

const DIRECTORY = '/state/logs';
const NAME = 'pet';
const FOLDER = `${DIRECTORY}/${NAME}`;
const MOST_WRITES = 40;
const VICTIMS = ['folder', 'open segment', 'lock', 'folder for another log'] as const;

type Victim = (typeof VICTIMS)[number];

function pathOf(victim: Victim, disk: FaultyDisk): string {
  if (victim === 'lock') return `${FOLDER}/tidepet.lock`;
  if (victim !== 'open segment') return FOLDER;
  const openNames = disk.namesIn(FOLDER).filter((name) => name.endsWith('.open'));
  return `${FOLDER}/${openNames.sort().at(-1)}`;
}

async function isAcknowledged(writer: LogWriter, run: SampleRun): Promise<boolean> {
  try {
    await writer.append(run.take(8));
    return true;
  } catch (error) {
    if (error instanceof PetError && error.code === 'log-vanished') return false;
    throw error;
  }
}

/**
 * Deletes something under a writer, between any two of its calls to the disk. No append that begins
 * after that may be acknowledged, and a log that takes the folder's place must come to no harm.
 */
export async function simulateDeletion(
  seed: number,
  sabotage: (disk: Disk) => Disk,
): Promise<Victim> {
  const random = createRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const disk = new FaultyDisk(below(2 ** 32));
  const run = new SampleRun(below(2 ** 32));
  const victim = VICTIMS[below(VICTIMS.length)] as Victim;
  const segmentBytes = random() < 0.7 ? 1 : undefined;
  const locate = (): LogLocation => ({
    store: createFileStore({ directory: DIRECTORY, segmentBytes, disk: sabotage(disk.mount()) }),
    name: NAME,
  });
  const codec = CODECS[seed % CODECS.length] as Codec;
  const create = (): Promise<LogWriter> => createLog({ ...locate(), codec, birth: BIRTH });

  const writer = await create();
  let isDeleted = false;
  disk.runAfter(below(MOST_WRITES), () => {
    disk.remove(pathOf(victim, disk));
    isDeleted = true;
  });
  while (!isDeleted) assert((await isAcknowledged(writer, run)) || isDeleted);
  const successor = victim === 'folder for another log' ? await create() : undefined;
  assert(!(await isAcknowledged(writer, run)), `An append was acknowledged with no ${victim}.`);
  await writer.close().catch(() => undefined);
  if (successor === undefined) return victim;
  await successor.close();
  assert.deepEqual((await verify(locate())).problems, []);
  assert.deepEqual((await readLog(locate())).events, [BIRTH]);
  return victim;
}
