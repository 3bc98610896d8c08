import { existsSync } from 'node:fs';
import { petSetAt, siblingOf } from '@tidepet/node/internal';
import { summarisePetSet } from '@tidepet/report/internal';
import { eventsOf, summarise } from '@tidepet/runtime';
import { readPetSet } from '../input/petSet.js';
import { usingInput } from '../input/usingInput.js';
import { EXIT_FAILED } from '../io/exit.js';
import { counted, say, shellWord, warn } from '../io/messages.js';
import { withProgress } from '../io/progress.js';
/** A gate on `run` would otherwise judge the first attempt, and nobody would know. */
function warnOfRetry(address) {
    const sibling = siblingOf(address, 2);
    if (!existsSync(sibling))
        return;
    warn(`${shellWord(sibling)} also exists, and may be a later attempt.`);
}
export async function summariseInput(context, address, options) {
    const projections = context.host.projections;
    const storeAddress = await petSetAt(address);
    if (storeAddress === undefined) {
        const summary = await usingInput(context, address, options, (input) => summarise(withProgress('Summarising', input.events()), { projections }));
        if (options.failOn !== undefined)
            warnOfRetry(address);
        return { summary, unreadableCount: 0 };
    }
    const { pets, unreadableCount } = await readPetSet(context, storeAddress, (reader) => summarise(withProgress('Summarising', eventsOf(reader)), { projections }));
    return { summary: summarisePetSet(pets), unreadableCount };
}
function gateFailure({ errors, loopCount, isEmpty }, gate) {
    if (gate === 'errors')
        return errors > 0 && counted(errors, 'error');
    if (gate === 'loops')
        return !!loopCount && counted(loopCount, 'suspected loop');
    return isEmpty && 'no work was observed';
}
/** Says which gates fail, and gives the exit code. */
export function applyGates({ summary, unreadableCount }, gates = []) {
    const failures = gates.flatMap((gate) => {
        const failure = gateFailure(summary, gate);
        return failure ? [`--fail-on ${gate}: ${failure}`] : [];
    });
    if (unreadableCount > 0)
        failures.push(`${counted(unreadableCount, 'pet')} could not be read`);
    for (const failure of failures)
        say(`tidepet: ${failure}.`);
    return failures.length > 0 ? EXIT_FAILED : 0;
}
