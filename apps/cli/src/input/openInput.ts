import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { PetError } from '@tidepet/core';
import { createMemoryStore, openLog, writeLog, type LogReader } from '@tidepet/log';
import { eventsOf, type EventStream } from '@tidepet/runtime';
import { readInputFile } from '@tidepet/sources/node';
import type { Context } from '../context.js';
import { UsageError } from '../io/exit.js';
import { shellWord, warn } from '../io/messages.js';
import { STANDARD_STREAM } from '../io/outputFile.js';
import { clearProgress, showProgress, withProgress } from '../io/progress.js';
import { isStoreUrl, locateLog } from './address.js';
import { petSetAt } from './petSet.js';

export interface InputOptions {
  readonly from?: string | undefined;
  readonly trace?: string | undefined;
  /** Defaults to printing it. */
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

/** Any INPUT of the command line, as a log. */
export interface Input {
  /** A short name for the person's own screen. Never store it: it is part of a path. */
  readonly title: string;
  readonly isLog: boolean;
  /** The decoded value, if it was a recording. */
  readonly recording?: unknown;
  /** Call this or `reader`, and this only once. */
  events(): EventStream;
  /** For seeking. A file is first made into a log in memory. */
  reader(): Promise<LogReader>;
  close(): Promise<void>;
}

export async function logInMemory(events: EventStream): Promise<LogReader> {
  const log = { store: createMemoryStore(), name: 'input' };
  await writeLog({ ...log, codec: protobufCodec, events: withProgress('Reading', events) });
  return openLog({ ...log, codecs: [protobufCodec] });
}

async function openLogInput(
  context: Context,
  address: string,
  options: InputOptions,
): Promise<Input> {
  const { store, name } = await locateLog(context, address);
  const codecs = context.host.all('codecs');
  const onNotice = options.onWarning ?? warn;
  const reader = await openLog({ store, name, codecs, onNotice }).catch(async (error) => {
    await store.close();
    throw error;
  });
  return {
    title: name,
    isLog: true,
    events: () => eventsOf(reader),
    reader: async () => reader,
    close: () => reader.close().finally(() => store.close()),
  };
}

async function openFileInput(
  { host }: Context,
  path: string,
  options: InputOptions,
): Promise<Input> {
  const { from, trace, onWarning = warn } = options;
  const { events, recording } = await readInputFile({
    path,
    sources: host.all('sources'),
    codecs: host.all('codecs'),
    from,
    trace,
    onWarning,
    onProgress: (bytesRead) => showProgress(() => `Reading… ${Math.round(bytesRead / 1e6)} MB`),
  }).finally(clearProgress);
  let reader: Promise<LogReader> | undefined;
  return {
    title: path === STANDARD_STREAM ? 'standard input' : basename(resolve(path)),
    isLog: false,
    recording,
    events: () => events,
    reader: () => (reader ??= logInMemory(events)),
    close: async () => undefined,
  };
}

export async function openInput(
  context: Context,
  address: string,
  options: InputOptions = {},
): Promise<Input> {
  const isPath = address !== STANDARD_STREAM && !isStoreUrl(address);
  const found = isPath ? await stat(address).catch(() => undefined) : undefined;
  const petsFolder = found?.isDirectory() ? await petSetAt(address) : undefined;
  if (petsFolder !== undefined) {
    const remedy = `Name one of the logs in ${shellWord(petsFolder)}. \`tidepet info\` lists them.`;
    throw new UsageError('That is a folder of pets, and this command takes one.', remedy);
  }
  const isLog = isStoreUrl(address) || address.startsWith('file://') || found?.isDirectory();
  return (isLog ? openLogInput : openFileInput)(context, address, options);
}

/** Opens an input, uses it and closes it. */
export async function usingInput<Result>(
  context: Context,
  address: string,
  options: InputOptions,
  use: (input: Input) => Promise<Result>,
): Promise<Result> {
  const input = await openInput(context, address, options);
  try {
    return await use(input);
  } finally {
    await input.close();
  }
}
