import assert from 'node:assert/strict';
import { createRandom, describeError, PetError } from '@tidepet/core';
import { createLog, reopenLog, type Codec, type LogLocation, type LogWriter } from '@tidepet/log';
import { createFileStore, trimLog, type Disk } from '@tidepet/store-file';
import { BIRTH, CODECS, HOUR_TICKS, SampleRun } from '@tidepet/test-support/logs';
import { DISK_FAULTS, FaultyDisk, type DiskFault } from '@tidepet/testing';
import { simulateDeletion } from './deletion.js';
import { Ledger } from './ledger.js';

const DIRECTORY = '/state/logs';
const NAME = 'pet';
const LIVES = 5;
const MOST_STEPS = 14;
const SEGMENT_SIZES = [1, 1500, 6000, undefined];

/** Counts of what happened, by name. They show that a run met the faults that it claims to. */
export type Tally = Record<string, number>;

/** Stands between the log and the disk, so that a test can break the log's promises. */
export type Sabotage = (disk: Disk) => Disk;

function hasCode(error: unknown, ...codes: string[]): error is PetError {
  return error instanceof PetError && codes.includes(error.code);
}

/** One log on one disk, through the lives of several writers that each meet faults. */
class Simulation {
  readonly #random: () => number;
  readonly #disk: FaultyDisk;
  readonly #run: SampleRun;
  readonly #codec: Codec;
  readonly #segmentBytes: number | undefined;
  readonly #tally: Tally;
  readonly #sabotage: Sabotage;
  readonly #ledger = new Ledger();
  #faultsBeforeLife = 0;

  constructor(seed: number, tally: Tally, sabotage: Sabotage) {
    this.#random = createRandom(seed);
    this.#disk = new FaultyDisk(this.#below(2 ** 32));
    this.#run = new SampleRun(this.#below(2 ** 32));
    this.#codec = CODECS[seed % CODECS.length] as Codec;
    this.#segmentBytes = SEGMENT_SIZES[this.#below(SEGMENT_SIZES.length)];
    this.#tally = tally;
    this.#sabotage = sabotage;
  }

  async play(): Promise<void> {
    for (let life = 0; life < LIVES; life++) {
      this.#planFaults();
      await this.#live().catch((error: unknown) => this.#excuse(error));
      this.#disk.mend();
      this.#disk.failNow(this.#random() < 0.5 ? 'power-cut' : 'kill');
      if (this.#ledger.acknowledgedCount > 0) await this.#ledger.checkEvents(this.#locate());
    }
    await (await this.#recover(this.#locate())).close();
    this.#disk.failNow('power-cut');
    await this.#ledger.checkEvents(this.#locate());
    this.#count('events acknowledged', this.#ledger.acknowledgedCount);
    for (const fault of this.#disk.faults) this.#count(`fault ${fault}`);
  }

  #planFaults(): void {
    this.#faultsBeforeLife = this.#disk.faults.length;
    for (let count = 1 + this.#below(2); count > 0; count--) {
      const fault = DISK_FAULTS[this.#below(DISK_FAULTS.length)] as DiskFault;
      this.#disk.failAfter(this.#below(this.#random() < 0.3 ? 20 : 70), fault);
    }
  }

  /** Only a fault may stop a writer, and only with a clear error. */
  #excuse(error: unknown): void {
    const hasMetFault = this.#disk.faults.length > this.#faultsBeforeLife;
    if (!hasMetFault || !hasCode(error, 'disk-full', 'disk-failed')) throw error;
    this.#count(`error ${error.code}`);
  }

  async #live(): Promise<void> {
    const disk = this.#mount();
    const writer = await this.#recover(this.#locate(disk));
    for (let steps = this.#below(MOST_STEPS); steps > 0; steps--) {
      const tasks = Array.from({ length: 1 + this.#below(3) }, () => this.#append(writer));
      if (this.#random() < 0.03) tasks.push(this.#idle(writer));
      if (this.#random() < 0.1) tasks.push(this.#trim(disk));
      // A writer that has failed is still used, as by a caller that has not heard yet.
      for (const outcome of await Promise.allSettled(tasks)) {
        if (outcome.status === 'rejected') this.#excuse(outcome.reason);
      }
    }
    if (this.#random() < 0.5) await writer.close();
  }

  async #recover(log: LogLocation): Promise<LogWriter> {
    const onWarning = ({ code }: PetError): void => this.#count(`notice ${code}`);
    let writer: LogWriter;
    try {
      writer = await reopenLog({ ...log, codecs: CODECS, onWarning });
    } catch (error) {
      if (!hasCode(error, 'log-not-found', 'log-empty')) throw error;
      return this.#create(log);
    }
    await this.#ledger.checkRecovered(log, writer.tick);
    this.#count('recoveries');
    return writer;
  }

  async #create(log: LogLocation): Promise<LogWriter> {
    this.#ledger.forget();
    const acknowledge = this.#ledger.offer([BIRTH]);
    const writer = await createLog({ ...log, codec: this.#codec, birth: BIRTH });
    acknowledge();
    return writer;
  }

  async #append(writer: LogWriter): Promise<void> {
    const events = this.#run.take(1 + this.#below(4));
    const acknowledge = this.#ledger.offer(events);
    await writer.append(events);
    acknowledge();
  }

  #idle(writer: LogWriter): Promise<void> {
    this.#run.tick += this.#below(3 * HOUR_TICKS);
    return writer.advanceTo(this.#run.tick);
  }

  async #trim(disk: Disk): Promise<void> {
    const beforeTick = this.#below(this.#run.tick);
    this.#ledger.trimTick = Math.max(this.#ledger.trimTick, beforeTick);
    const path = `${DIRECTORY}/${NAME}`;
    const { removedSegments } = await trimLog({ path, beforeTick, codecs: CODECS, disk });
    this.#count('segments trimmed', removedSegments);
  }

  #mount(): Disk {
    return this.#sabotage(this.#disk.mount());
  }

  #locate(disk = this.#mount()): LogLocation {
    const store = createFileStore({ directory: DIRECTORY, segmentBytes: this.#segmentBytes, disk });
    return { store, name: NAME };
  }

  #count(name: string, amount = 1): void {
    this.#tally[name] = (this.#tally[name] ?? 0) + amount;
  }

  #below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }
}

/** Runs the real log on a faulty disk. The same seed always takes the same course. */
export async function simulate(
  seed: number,
  tally: Tally = {},
  sabotage: Sabotage = (disk) => disk,
): Promise<void> {
  try {
    await new Simulation(seed, tally, sabotage).play();
    const deleted = `deleted ${await simulateDeletion(seed, sabotage)}`;
    tally[deleted] = (tally[deleted] ?? 0) + 1;
  } catch (error) {
    const again = `npm run simulate -- --from ${seed} --seeds 1`;
    assert.fail(`Seed ${seed} failed. Repeat it with: ${again}\n${describeError(error)}`);
  }
}
