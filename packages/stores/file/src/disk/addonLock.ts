import { createRequire } from 'node:module';

interface Addon {
  tryLock(descriptor: number, offset: number, length: number, options: object): boolean;
}

/** Takes a lock that lasts until the file is closed. False if another has it. */
export type TryLock = (descriptor: number, options: { shared: boolean }) => boolean;

/** Windows lets nobody read bytes that are locked, so the lock lies past the holder's name. */
const WINDOWS_RANGE = [4096, 1] as const;
const WHOLE_FILE = [0, 0] as const;

/** Undefined where the addon has no build, as on Alpine. Reading a log never needs it. */
export function loadAddonLock(): TryLock | undefined {
  try {
    const addon = createRequire(import.meta.url)('fs-native-extensions') as Addon;
    const [offset, length] = process.platform === 'win32' ? WINDOWS_RANGE : WHOLE_FILE;
    return (descriptor, options) => addon.tryLock(descriptor, offset, length, options);
  } catch {
    return undefined;
  }
}
