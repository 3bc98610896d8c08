import { PetError } from '@tidepet/core';
import type { Codec } from '@tidepet/log';
import type { Source } from '@tidepet/runtime';
import { createLiveInput, type LiveInput } from '@tidepet/sources';
import type { Context } from '../context.js';
import { counted, warn } from '../io/messages.js';
import { liveLabels, type Labels } from '../labels.js';
import { openDestination, type DestinationOptions, type OpenedLog } from './destination.js';
import { nothingRecognised } from './hints.js';
import { publishRun } from './publishRun.js';

/** Output that may be held while the log is being created. */
const MAX_HELD_BYTES = 64 * 1024 * 1024;
const MAX_RECORD_WARNINGS = 3;

export interface RunOptions extends DestinationOptions {
  readonly codec?: string;
  readonly report?: string;
  readonly from?: string;
  readonly label?: Labels;
}

/** Records a command's output. Its log is created on the first record, which tells the format. */
export class RunRecording {
  readonly #context: Context;
  readonly #options: RunOptions;
  readonly #command: readonly string[];
  readonly #codec: Codec;
  readonly #input: LiveInput;
  #opening: Promise<void> | undefined;
  #log: OpenedLog | undefined;
  #held: [Source, unknown][] = [];
  /** Unparsed, since short lines take many times their size as records. */
  #heldChunks: Uint8Array[] = [];
  #heldBytes = 0;
  #recordFaultCount = 0;
  #unknownCount = 0;
  #hasFailed = false;

  constructor(context: Context, options: RunOptions, command: readonly string[]) {
    this.#context = context;
    this.#options = options;
    this.#command = command;
    this.#codec = context.codec(options.codec);
    this.#input = createLiveInput({
      sources: context.host.all('sources'),
      from: options.from,
      onRecord: (source, record) => this.#record(source, record),
      onWarning: warn,
    });
  }

  /** Never throws, and never waits. */
  write(chunk: Uint8Array): void {
    this.#guard(() => {
      if (this.#opening === undefined || this.#log !== undefined) return this.#input.write(chunk);
      this.#heldBytes += chunk.length;
      if (this.#heldBytes > MAX_HELD_BYTES) throw new Error('The log is too slow to create.');
      this.#heldChunks.push(chunk);
    });
  }

  async finish(): Promise<void> {
    await this.#opening;
    this.#guard(() => this.#input.end());
    if (this.#opening === undefined && !this.#hasFailed) warn(nothingRecognised(this.#command));
    await (this.#opening ?? this.#open('unknown'));
    const log = this.#log;
    if (log === undefined) return;
    if (this.#unknownCount > 0) {
      warn(`Skipped ${counted(this.#unknownCount, 'record')} of an unknown type.`);
    }
    await log.recorder.close().catch((error) => this.#fail(error));
    await publishRun(this.#context, log, this.#options.report).catch(warn);
    await log.finish();
  }

  async #open(format: string): Promise<void> {
    const settings = { codec: this.#codec, format, labels: liveLabels(this.#options.label) };
    try {
      // A new log has nothing to work around, so a notice means that a write has failed.
      const onNotice = (notice: PetError): void => this.#fail(notice);
      this.#log = await openDestination(this.#context, this.#options, { ...settings, onNotice });
      for (const [source, record] of this.#held.splice(0)) this.#record(source, record);
      for (const chunk of this.#heldChunks.splice(0)) this.write(chunk);
    } catch (error) {
      this.#fail(error);
    }
  }

  #record(source: Source, record: unknown): void {
    if (this.#hasFailed) return;
    if (this.#log === undefined) {
      this.#held.push([source, record]);
      this.#opening ??= this.#open(source.name);
      return;
    }
    try {
      const isKnown = this.#log.recorder.record(source, record);
      // Plain text between the records is usual, and hides no work.
      if (!isKnown && typeof record !== 'string') this.#unknownCount++;
    } catch (error) {
      // Only our own errors are known to quote nothing of the agent's.
      const fault =
        error instanceof PetError ? error : `The source ${source.name} failed on a line.`;
      if (this.#recordFaultCount++ < MAX_RECORD_WARNINGS) warn(fault);
    }
  }

  #guard(work: () => void): void {
    if (this.#hasFailed) return;
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#held = [];
    this.#heldChunks = [];
    warn(error);
    warn('Recording has stopped. The command is not affected.');
  }
}
