import { shellWord } from '@tidepet/machine/shellWord';
import type { Context } from '../context.js';
import { say } from '../io/messages.js';
import { isStream } from '../io/outputFile.js';
import type { Gate } from '../program/shared.js';
import { writeReport, type ReportOptions } from '../report/writeReport.js';
import { applyGates, judgedAddress } from '../summary/gates.js';

export async function reportInput(
  context: Context,
  address: string,
  options: ReportOptions & { readonly failOn?: readonly Gate[] },
): Promise<number> {
  const summarised = await writeReport(
    context,
    await judgedAddress(context, address, options.failOn),
    options,
  );
  if (!(await isStream(options.out))) say(`Wrote ${shellWord(options.out)}.`);
  return applyGates(summarised, options.failOn);
}
