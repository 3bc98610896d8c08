import type { LogEvent } from '@tidepet/core';
import { holdsManyRuns } from '@tidepet/history';
import type { LogReader } from '@tidepet/log';
import { alignColumns, formatCount } from '@tidepet/projections';
import type { Context } from '../context.js';
import { usingInput, type InputOptions } from '../input/usingInput.js';
import { usingLogs } from '../input/usingLogs.js';
import { EXIT_FAILED } from '../io/exit.js';
import { print, printJson, warn } from '../io/messages.js';
import { clearProgress, showProgress } from '../io/progress.js';
import { CodecTrial, type CodecFigures } from './codecTrial.js';

/** Sizes cover every event. Speeds are timed on the first frames, which are held in memory. */
const MAX_TIMED_EVENTS = 20_000;

interface CompareOptions extends InputOptions {
  readonly json?: boolean;
}

function tableOf(codecs: readonly CodecFigures[]): string[] {
  const titles = ['Codec', 'Stored bytes', 'Encodes, events/s', 'Decodes, events/s'];
  const rows = codecs.map(
    ({ codec, storedBytes, encodedEventsPerSecond, decodedEventsPerSecond }) => {
      const figures = [storedBytes, encodedEventsPerSecond, decodedEventsPerSecond];
      return [codec, ...figures.map((figure) => figure?.toLocaleString('en-US') ?? 'failed')];
    },
  );
  return alignColumns([titles, ...rows]);
}

/** Prints each loaded codec's size and speed on a log, or on all the logs at an address. */
export async function compareCodecs(
  context: Context,
  address: string,
  options: CompareOptions,
): Promise<number> {
  const trials = context.host.all('codecs').map((codec) => new CodecTrial(codec, warn));
  const timedFrames: (readonly LogEvent[])[] = [];
  let timedCount = 0;
  let eventCount = 0;
  let logCount = 0;

  async function add(log: LogReader): Promise<void> {
    showProgress(() => `Measuring… log ${logCount + 1}`);
    // The log is read whole first, so that its own damage is not blamed on a codec.
    let countInLog = 0;
    for await (const { events } of log.read()) {
      countInLog += events.length;
      if (timedCount >= MAX_TIMED_EVENTS) continue;
      timedFrames.push(events);
      timedCount += events.length;
    }
    for (const trial of trials) await trial.add(log);
    eventCount += countInLog;
    logCount++;
  }

  let unreadableCount = 0;
  if (await holdsManyRuns(context.host, address)) {
    ({ unreadableCount } = await usingLogs(context, address, (log) => log.read(add)));
  } else {
    await usingInput(context, address, options, async (input) => add(await input.reader()));
  }
  const codecs: CodecFigures[] = [];
  if (logCount > 0) for (const trial of trials) codecs.push(await trial.finish(timedFrames));
  clearProgress();
  const heading = `${formatCount(eventCount, 'event')} in ${formatCount(logCount, 'log')}`;
  if (options.json) await printJson({ logCount, eventCount, codecs });
  else await print(`${[heading, '', ...tableOf(codecs)].join('\n')}\n`);
  return unreadableCount === 0 ? 0 : EXIT_FAILED;
}
