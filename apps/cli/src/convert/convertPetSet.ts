import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { logError, type Codec, type LogReader } from '@tidepet/log';
import { isStoreUrl, STANDARD_STREAM } from '@tidepet/history';
import { convertLog, finishReplacements, isConverted } from '@tidepet/store-file/internal';
import type { Context } from '../context.js';
import { readPetSet } from '../input/petSet.js';
import { EXIT_FAILED, UsageError } from '../io/exit.js';
import { writeFailure } from '../io/fileError.js';
import { interruptible } from '../io/interruptible.js';
import { counted, say, shellWord, warn } from '../io/messages.js';
import { showProgress } from '../io/progress.js';
import { isSameFolder } from './isSameFolder.js';

const OWNER_ONLY_FOLDER = 0o700;

interface Request {
  /** As it was given. For a daemon's folder, `storeAddress` is the folder of logs in it. */
  readonly address: string;
  readonly storeAddress: string;
  readonly out: string;
  readonly codec: Codec;
  readonly force: boolean | undefined;
}

/** A copy of a daemon's folder is laid out as one, and is as private. */
async function prepareTarget({ address, storeAddress, out, force }: Request): Promise<string> {
  if (isStoreUrl(out) || out === STANDARD_STREAM || out === '') {
    const remedy = 'Name a folder. `tidepet push` copies logs to a server.';
    throw new UsageError('Many logs are converted into a folder.', remedy);
  }
  if (isSameFolder(address, out) || isSameFolder(storeAddress, out)) {
    if (force) return storeAddress;
    throw new UsageError('This would replace each log.', 'Add --force, or name another folder.');
  }
  if (storeAddress === address) return out;
  const directory = join(out, 'pets');
  await mkdir(directory, { recursive: true, mode: OWNER_ONLY_FOLDER }).catch((error) => {
    throw writeFailure(error, out);
  });
  return directory;
}

/** Converts each log that is not converted yet. One that fails does not stop the others. */
export async function convertPetSet(context: Context, request: Request): Promise<number> {
  const { storeAddress, codec, force: replace } = request;
  const directory = await prepareTarget(request);
  await finishReplacements(directory);
  let seenCount = 0;

  async function convertOne(
    source: LogReader,
    name: string,
    signal: AbortSignal,
  ): Promise<boolean> {
    signal.throwIfAborted();
    seenCount++;
    showProgress(() => `Converting… log ${seenCount}`);
    if (name !== basename(name) || name === '.' || name === '..') {
      throw logError('invalid-log-name', 'No folder can have this name.', { log: name });
    }
    const path = join(directory, name);
    const isInPlace = isSameFolder(join(storeAddress, name), path);
    const options = { source, codec, path, replace, isInPlace, signal, onWarning: warn };
    if (await isConverted(options)) return false;
    await convertLog(options);
    return true;
  }

  const { pets, unreadableCount } = await interruptible((signal) =>
    readPetSet(context, storeAddress, async (reader, { name }) => {
      return { isWritten: await convertOne(reader, name, signal) };
    }),
  );
  const writtenCount = pets.filter(({ isWritten }) => isWritten).length;
  const earlierCount = pets.length - writtenCount;
  const earlier = earlierCount > 0 ? ` Already converted: ${earlierCount}.` : '';
  const written = `${counted(writtenCount, 'log')} to ${codec.name} in ${shellWord(request.out)}`;
  say(`Converted ${written}, each with the same state hash.${earlier}`);
  if (unreadableCount === 0) return 0;
  say(`tidepet: ${counted(unreadableCount, 'log')} could not be converted, and did not change.`);
  say('Run the same command again once the cause is gone. It skips what is done.');
  return EXIT_FAILED;
}
