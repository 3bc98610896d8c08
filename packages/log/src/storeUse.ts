import type { ReadOptions, StoredFrame, StoreReader } from './ports/store.js';

/** Runs `action`. If it fails, the resource is closed and the first failure is the one thrown. */
export async function closeOnFailure<Result>(
  resource: { close(): Promise<void> },
  action: () => Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    await resource.close().catch(() => undefined);
    throw error;
  }
}

export async function firstFrame(
  reader: StoreReader,
  options?: ReadOptions,
): Promise<StoredFrame | undefined> {
  for await (const [frame] of reader.read(options)) {
    if (frame !== undefined) return frame;
  }
  return undefined;
}
