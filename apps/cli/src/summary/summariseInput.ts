import { existsSync } from 'node:fs';
import { petSetAt } from '@tidepet/history';
import { siblingOf } from '@tidepet/run';
import { summarisePetSet, type PetSetSummary } from '@tidepet/report/internal';
import { eventsOf, summarise, type Summary } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { readPetSet } from '../input/petSet.js';
import { usingInput, type InputOptions } from '../input/usingInput.js';
import { shellWord, warn } from '../io/messages.js';
import { withProgress } from '../io/progress.js';
import type { Gate } from '../program/shared.js';

export interface Summarised {
  readonly summary: Summary | PetSetSummary;
  readonly unreadableCount: number;
}

/** A gate on `run` would otherwise judge the first attempt, and nobody would know. */
function warnOfRetry(address: string): void {
  const sibling = siblingOf(address, 2);
  if (!existsSync(sibling)) return;
  warn(`${shellWord(sibling)} also exists, and may be a later attempt.`);
}

export async function summariseInput(
  context: Context,
  address: string,
  options: InputOptions & { readonly failOn?: readonly Gate[] | undefined },
): Promise<Summarised> {
  const projections = context.host.projections;
  const storeAddress = await petSetAt(address);
  if (storeAddress === undefined) {
    const summary = await usingInput(context, address, options, (input) =>
      summarise(withProgress('Summarising', input.events()), {
        projections,
        hasWriter: input.hasWriter,
      }),
    );
    if (options.failOn !== undefined) warnOfRetry(address);
    return { summary, unreadableCount: 0 };
  }
  const { pets, unreadableCount } = await readPetSet(
    context,
    storeAddress,
    async (reader, { hasWriter }) => {
      const events = withProgress('Summarising', eventsOf(reader));
      return {
        codec: reader.header.codec,
        ...(await summarise(events, { projections, hasWriter })),
      };
    },
  );
  return { summary: summarisePetSet(pets), unreadableCount };
}
