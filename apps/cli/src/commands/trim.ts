import { tickAtMs, tickToMs } from '@tidepet/core';
import type { LogReader } from '@tidepet/log';
import { formatClock } from '@tidepet/projections';
import { trimLog } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { requireFolder, usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { counted, print } from '../io/messages.js';

async function endTickOf(reader: LogReader): Promise<number> {
  const { fold, position } = await reader.seek(Number.MAX_SAFE_INTEGER);
  for await (const { events } of reader.read({ fromPosition: position })) {
    for (const event of events) fold.apply(event);
  }
  return fold.endTick;
}

export async function trim(
  context: Context,
  path: string,
  { keep: keepMs }: { readonly keep: number },
): Promise<undefined> {
  requireFolder('trim', path, "Set the stream's retention; see the fleet page of the manual.");
  const endTick = await usingInput(context, path, {}, async (input) => {
    if (input.isLog) return endTickOf(await input.reader());
    throw new UsageError('Only a log can be trimmed.', 'Make one with `tidepet import`.');
  });
  const beforeTick = Math.max(0, endTick - tickAtMs(keepMs));
  const codecs = context.host.all('codecs');
  const { removedSegments, keptSegments, originTick } = await trimLog({ path, beforeTick, codecs });
  if (originTick === undefined) {
    await print('Nothing was removed: no sealed segment lies wholly before that time.\n');
    return;
  }
  const start = formatClock(tickToMs(originTick));
  await print(
    `Removed ${counted(removedSegments, 'segment')} and kept ${keptSegments}. The log now starts at ${start}.\n`,
  );
}
