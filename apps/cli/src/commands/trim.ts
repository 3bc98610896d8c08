import { PetError, tickAtMs, tickToMs } from '@tidepet/core';
import type { LogReader } from '@tidepet/log';
import { formatClock, formatCount } from '@tidepet/projections';
import { trimLog, type TrimResult } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { requireFolder, usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { print } from '../io/messages.js';
import { trimCost } from '../summary/trimCost.js';

async function endTickOf(reader: LogReader): Promise<number> {
  const { fold, position } = await reader.seek(Number.MAX_SAFE_INTEGER);
  for await (const { events } of reader.read({ fromPosition: position })) {
    for (const event of events) fold.apply(event);
  }
  return fold.endTick;
}

async function costOf(context: Context, path: string, originPosition: number): Promise<string[]> {
  try {
    return await usingInput(context, path, {}, async (input) =>
      trimCost(await input.reader(), originPosition, context.host.projections),
    );
  } catch (error) {
    // A trim is one way to drop damage.
    if (!(error instanceof PetError)) throw error;
    return ['The log cannot be read whole, so what its projections lose is unknown.'];
  }
}

function resultText(result: TrimResult, isDryRun: boolean): string {
  const { removedSegments, keptSegments, originTick } = result;
  if (originTick === undefined) {
    return 'Nothing was removed: no sealed segment lies wholly before that time.';
  }
  const [removed, start] = [
    formatCount(removedSegments, 'segment'),
    formatClock(tickToMs(originTick)),
  ];
  return isDryRun
    ? `It would remove ${removed} and keep ${keptSegments}. The log would start at ${start}.`
    : `Removed ${removed} and kept ${keptSegments}. The log now starts at ${start}.`;
}

export async function trim(
  context: Context,
  path: string,
  { keep: keepMs, dryRun = false }: { readonly keep: number; readonly dryRun?: boolean },
): Promise<undefined> {
  requireFolder('trim', path, "Set the stream's retention; see the fleet page of the manual.");
  const endTick = await usingInput(context, path, {}, async (input) => {
    if (input.isLog) return endTickOf(await input.reader());
    throw new UsageError('Only a log can be trimmed.', 'Make one with `tidepet import`.');
  });
  const beforeTick = Math.max(0, endTick - tickAtMs(keepMs));
  const codecs = context.host.all('codecs');
  const plan = await trimLog({ path, beforeTick, codecs, isDryRun: true });
  const { originPosition, originTick = beforeTick } = plan;
  const cost = originPosition === undefined ? [] : await costOf(context, path, originPosition);
  const result = dryRun ? plan : await trimLog({ path, beforeTick: originTick, codecs });
  await print(`${[resultText(result, dryRun), ...cost].join('\n')}\n`);
}
