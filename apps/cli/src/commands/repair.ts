import { tickToMs } from '@tidepet/core';
import { formatClock, formatCount, plainText } from '@tidepet/projections';
import { repairLog, type Loss } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { requireFolder } from '../input/usingInput.js';
import { interruptible } from '../io/interruptible.js';
import { print } from '../io/messages.js';
import { showEventProgress } from '../io/progress.js';
import { refuseInputAsOutput } from '../io/protectedInputs.js';

interface RepairOptions {
  readonly out: string;
  readonly force?: boolean;
}

function describeLoss({ reason, segment, offset, frameCount, fromTick, toTick }: Loss): string {
  const until = toTick === undefined ? 'the end' : formatClock(tickToMs(toTick));
  const details = [
    segment,
    offset !== undefined && `offset ${offset}`,
    frameCount !== undefined && formatCount(frameCount, 'frame'),
    fromTick !== undefined && `between ${formatClock(tickToMs(fromTick))} and ${until}`,
  ].filter(Boolean);
  return details.length === 0 ? `  ${reason}` : `  ${reason} (${details.join(', ')})`;
}

export async function repair(
  context: Context,
  path: string,
  { out, force }: RepairOptions,
): Promise<undefined> {
  const remedy = 'A server guards its own copies. `tidepet convert` copies a log to a folder.';
  for (const address of [path, out]) requireFolder('repair', address, remedy);
  await refuseInputAsOutput(out);
  const { eventCount, losses } = await interruptible((signal) =>
    repairLog({
      path,
      outPath: out,
      codecs: context.host.all('codecs'),
      replace: force,
      onProgress: (progress) => showEventProgress('Repairing', progress.eventCount),
      signal,
    }),
  );
  const lines = [
    `Saved ${formatCount(eventCount, 'event')} to ${out}.`,
    losses.length === 0 ? 'Nothing was lost.' : 'Lost or left out:',
    ...losses.map(describeLoss),
  ];
  await print(`${lines.map(plainText).join('\n')}\n`);
}
