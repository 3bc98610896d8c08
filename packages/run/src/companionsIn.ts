import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { Store } from '@tidepet/log';
import { defaultDirectory } from '@tidepet/machine';
import type { CompanionStorage } from '@tidepet/recorder';
import { createFileStore } from '@tidepet/store-file';

const OWNER_ONLY_FOLDER = 0o700;
/** Each write copies the last file, and each first read opens them all. */
const FRAMES_PER_FILE = 256;

/** The companions of a state folder. Nothing is made there until a fact is recorded. */
export function companionsIn(stateDirectory = defaultDirectory()): CompanionStorage {
  const directory = resolve(stateDirectory, 'companions');
  const files = createFileStore({ directory, reopenBelowFrames: FRAMES_PER_FILE });
  const create: Store['create'] = async (name, header) => {
    await mkdir(directory, { recursive: true, mode: OWNER_ONLY_FOLDER });
    return files.create(name, header);
  };
  return { store: { ...files, create }, codec: protobufCodec };
}
