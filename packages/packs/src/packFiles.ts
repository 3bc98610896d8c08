import { readFile, realpath, stat } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { unzipSync } from 'fflate';
import { invalidPack } from './errors.js';

const MEBIBYTE = 1024 * 1024;
const MAX_ZIP_MEBIBYTES = 64;
/** At the root, or in the one folder that was zipped. */
const ZIPPED_MANIFEST = /^([^/]+\/)?pet\.json$/;

/** Reads one of a pack's files by its relative path. `role` names the file in an error. */
export type PackFiles = (path: string, role: string, maxMebibytes: number) => Promise<Uint8Array>;

function checkSize(byteCount: number, role: string, maxMebibytes: number): void {
  if (byteCount <= maxMebibytes * MEBIBYTE) return;
  throw invalidPack(`${role} is larger than ${maxMebibytes} MiB.`);
}

async function readPlainFile(
  path: string,
  role: string,
  maxMebibytes: number,
): Promise<Uint8Array> {
  const stats = await stat(path);
  // Reading a pipe or a device could wait for good.
  if (!stats.isFile()) throw invalidPack(`${role} is not a file.`);
  checkSize(stats.size, role, maxMebibytes);
  return readFile(path).catch(() => Promise.reject(invalidPack(`${role} cannot be read.`)));
}

function folderFiles(folder: string): PackFiles {
  return async (path, role, maxMebibytes) => {
    const real = await realpath(join(folder, path)).catch(() => undefined);
    if (real === undefined) throw invalidPack(`${role} is missing.`);
    if (!real.startsWith(folder + sep)) throw invalidPack(`${role} is a link out of the folder.`);
    return readPlainFile(real, role, maxMebibytes);
  };
}

function unzip(zip: Uint8Array, isWanted: (name: string, size: number) => boolean): Uint8Array[] {
  try {
    return Object.values(
      unzipSync(zip, { filter: (file) => isWanted(file.name, file.originalSize) }),
    );
  } catch {
    throw invalidPack('It is neither a folder nor a sound ZIP file.');
  }
}

function zipFiles(zip: Uint8Array): PackFiles {
  const sizes = new Map<string, number>();
  unzip(zip, (name, size) => !sizes.set(name, Math.max(size, sizes.get(name) ?? 0)));
  const manifest = [...sizes.keys()].find((name) => ZIPPED_MANIFEST.test(name));
  const root = sizes.has('pet.json') ? '' : posix.dirname(manifest ?? '');
  return async (path, role, maxMebibytes) => {
    const wanted = posix.join(root, path);
    checkSize(sizes.get(wanted) ?? 0, role, maxMebibytes);
    const [bytes] = unzip(zip, (name) => name === wanted);
    if (bytes === undefined) throw invalidPack(`${role} is missing.`);
    return bytes;
  };
}

export async function openPackFiles(path: string): Promise<PackFiles> {
  const real = await realpath(path).catch(() => undefined);
  if (real === undefined) throw invalidPack('There is no such folder or file.');
  if ((await stat(real)).isDirectory()) return folderFiles(real);
  return zipFiles(await readPlainFile(real, 'The ZIP', MAX_ZIP_MEBIBYTES));
}
