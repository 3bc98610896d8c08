import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { systemCodeOf } from '@tidepet/core';

interface Addon {
  /** Throws EAGAIN if another has the lock. */
  tryLock(descriptor: number, offset: number, length: number, isExclusive: boolean): void;
}

/** Takes a lock that lasts until the file is closed. False if another has it. */
export type TryLock = (descriptor: number, options: { shared: boolean }) => boolean;

/** Windows lets nobody read bytes that are locked, so the lock lies past the holder's name. */
const WINDOWS_RANGE = [4096, 1] as const;
const WHOLE_FILE = [0, 0] as const;

/**
 * The package's own loader reads 15 modules to find this file, which takes a tenth of a short
 * `run`. Its version is pinned, so its layout is known.
 */
function loadAddon(): Addon | undefined {
  // The Linux build is for glibc.
  if (existsSync('/etc/alpine-release')) return undefined;
  const require = createRequire(import.meta.url);
  const host = `${process.platform}-${process.arch}`;
  try {
    return require(`fs-native-extensions/prebuilds/${host}/fs-native-extensions.node`) as Addon;
  } catch {
    return undefined;
  }
}

/** Undefined where the addon has no build, as on Alpine. Reading a log never needs it. */
export function loadAddonLock(): TryLock | undefined {
  const addon = loadAddon();
  if (addon === undefined) return undefined;
  const [offset, length] = process.platform === 'win32' ? WINDOWS_RANGE : WHOLE_FILE;
  return (descriptor, { shared }) => {
    try {
      addon.tryLock(descriptor, offset, length, !shared);
      return true;
    } catch (error) {
      if (systemCodeOf(error) === 'EAGAIN') return false;
      throw error;
    }
  };
}
