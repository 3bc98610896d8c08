import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { checkCodec } from '@tidepet/log';
import { holdsManyRuns, isStoreUrl } from '@tidepet/history';
import { shellWord } from '@tidepet/machine/shellWord';
import { formatCount } from '@tidepet/projections';
import { convertLog, finishReplacements } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { checkDaemonCodec } from '../convert/checkDaemonCodec.js';
import { compareCodecs } from '../convert/compareCodecs.js';
import { convertPetSet } from '../convert/convertPetSet.js';
import { usingInput, type InputOptions } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { isSameFolder } from '../io/fileId.js';
import { interruptible } from '../io/interruptible.js';
import { say } from '../io/messages.js';
import { showEventProgress } from '../io/progress.js';
import { refuseInputAsOutput } from '../io/protectedInputs.js';
import { checkTarget, importInput } from './import.js';

interface ConvertOptions extends InputOptions {
  readonly out: string;
  readonly codec: string;
  readonly force?: boolean;
}

interface ConvertFlags extends Partial<ConvertOptions> {
  readonly compare?: boolean;
  readonly json?: boolean;
}

function isLog(address: string): boolean {
  return address.includes('://') || existsSync(join(address, '/'));
}

async function convertInput(
  context: Context,
  address: string,
  options: ConvertOptions,
): Promise<number | undefined> {
  const { out, force } = options;
  const codec = context.codec(options.codec);
  await checkCodec(codec);
  if (await holdsManyRuns(context.host, address))
    return convertPetSet(context, { address, out, codec, force });
  if (isStoreUrl(out)) return importInput(context, address, options);
  await checkDaemonCodec(out, codec);
  await finishReplacements(dirname(resolve(out)));
  // Comparing would hold a file in memory, which is worth it only if a log may be replaced.
  if (!isLog(address) && !force) return importInput(context, address, options);
  const isInPlace = isLog(address) && isSameFolder(address, out);
  if (!isInPlace) await refuseInputAsOutput(out);
  await checkTarget(options);
  const { eventCount, stateHash } = await usingInput(context, address, options, async (input) => {
    const source = await input.reader();
    return interruptible((signal) =>
      convertLog({
        source,
        codec,
        path: out,
        replace: force,
        isInPlace,
        signal,
        onProgress: (progress) => showEventProgress('Comparing', progress.eventCount),
      }),
    );
  });
  const events = formatCount(eventCount, 'event');
  say(
    `Wrote ${events} to ${shellWord(out)}, as ${codec.name}, with the same state hash ${stateHash}.`,
  );
  return undefined;
}

export function convert(
  context: Context,
  address: string,
  flags: ConvertFlags,
): Promise<number | undefined> {
  const { compare, codec, out } = flags;
  if (compare) return compareCodecs(context, address, flags);
  if (codec !== undefined && out !== undefined) {
    return convertInput(context, address, { ...flags, codec, out });
  }
  throw new UsageError(
    'convert needs --codec and --out.',
    'To choose a codec first, use --compare.',
  );
}
