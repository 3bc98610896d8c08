import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LogLocation } from '@tidepet/log';

const POLL_MS = 50;
const LONGEST_WAIT_MS = 5 * 60_000;
/** A conversion ends with two renames, and the log's folder is missing between them. */
const LONGEST_SWAP_MS = 500;

interface PetLog extends LogLocation {
  readonly path: string;
  /** False for a new pet, whose folder is not missing but yet to be made. */
  readonly isListed: boolean;
}

/** Waits while another process, such as `tidepet convert`, holds a pet's log or is replacing it. */
export async function untilReleased({ store, name, path, isListed }: PetLog): Promise<void> {
  const startMs = performance.now();
  let swapEndMs = isListed ? startMs + LONGEST_SWAP_MS : 0;
  while (performance.now() - startMs < LONGEST_WAIT_MS) {
    if (await store.hasWriter?.(name)) swapEndMs = performance.now() + LONGEST_SWAP_MS;
    else if (performance.now() >= swapEndMs || existsSync(path)) return;
    await sleep(POLL_MS);
  }
}
