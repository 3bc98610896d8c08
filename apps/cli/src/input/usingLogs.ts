import type { PetError } from '@tidepet/core';
import { readLogs, type FoundLog } from '@tidepet/history';
import type { Context } from '../context.js';
import { requireStore } from '../history/findRuns.js';
import { warn } from '../io/messages.js';

/** Uses each log under a folder or on a server, in turn. Each one that fails is reported. */
export async function usingLogs<Result>(
  { host }: Context,
  address: string,
  use: (log: FoundLog) => Promise<Result>,
  onUnreadable: (error: PetError, name: string) => void = warn,
): Promise<{ results: Result[]; unreadableCount: number }> {
  let unreadableCount = 0;
  const results = await readLogs(address, use, {
    host,
    onWarning: warn,
    onUnreadable(error, { name }) {
      unreadableCount++;
      onUnreadable(error, name);
    },
  });
  if (results.length + unreadableCount === 0) await requireStore(host, address);
  return { results, unreadableCount };
}
