import { logError } from '../errors.js';
import type { LogLocation, OpenOptions } from '../ports/store.js';
import { firstFrame } from '../storeUse.js';
import type { Source } from './joinTarget.js';

/** Opens the log that is to be shipped, for as long as `action` runs. */
export async function withSource<Result>(
  { store, name, onWarning }: LogLocation & OpenOptions,
  action: (source: Source) => Promise<Result>,
): Promise<Result> {
  const reader = await store.openReader(name, { onWarning });
  try {
    const first = await firstFrame(reader);
    if (first === undefined) throw logError('log-empty', 'It has nothing to ship.', { log: name });
    return await action({ reader, firstPosition: first.position });
  } finally {
    await reader.close();
  }
}
