import { describeError, isRecord, PetError, tickToMs } from '@tidepet/core';
import { verifyLog, withoutCredentials } from '@tidepet/log';
import { formatClock } from '@tidepet/runtime';
import { usingInput } from '../input/usingInput.js';
import { EXIT_FAILED, UsageError } from '../io/exit.js';
import { counted, print, printJson, say, warn } from '../io/messages.js';
import { showEventProgress } from '../io/progress.js';
/** An agent's output may hold stray lines. In these, whatever reading warns of is damage. */
const EXACT_FORMATS = ['recording', 'tape'];
function checkpointCountOf(recording) {
    return isRecord(recording) ? [recording.start, recording.checkpoint].filter(Boolean).length : 0;
}
async function verify(input, warnings) {
    const reader = await input.reader();
    const verification = await verifyLog(reader, {
        onProgress: ({ eventCount }) => showEventProgress('Verifying', eventCount),
    });
    if (input.isLog || !EXACT_FORMATS.includes(reader.origin.pet.format))
        return verification;
    // Reading a recording has already compared its checkpoints with a replay.
    const problems = [...warnings, ...verification.problems];
    return { ...verification, checkpointCount: checkpointCountOf(input.recording), problems };
}
function problemJson({ code, message, check, place, remedy }) {
    return { code, message, check: check ?? null, place, remedy };
}
async function show({ problems, ...figures }, address, json = false) {
    const ok = problems.length === 0;
    if (json)
        return printJson({ ok, ...figures, problems: problems.map(problemJson) });
    for (const problem of problems)
        say(`tidepet: ${describeError(problem)}`);
    if (!ok)
        return say(`${withoutCredentials(address)} has ${counted(problems.length, 'problem')}.`);
    const { eventCount = 0, checkpointCount = 0, endTick = 0, stateHash } = figures;
    const { factCount = 0, newerEventCount = 0 } = figures;
    const counts = `${counted(eventCount, 'event')} and ${counted(checkpointCount, 'checkpoint')}`;
    const extras = [
        factCount > 0 ? ` It holds ${counted(factCount, 'fact')}.` : '',
        newerEventCount > 0
            ? ` Not checked: ${counted(newerEventCount, 'event')} from a newer Tidepet.`
            : '',
    ];
    return print(`OK: ${counts} replay to ${formatClock(tickToMs(endTick))}, state hash ${stateHash}.${extras.join('')}\n`);
}
export async function verifyInput(context, address, options) {
    const warnings = [];
    const reading = { ...options, onWarning: (warning) => void warnings.push(warning) };
    const result = await usingInput(context, address, reading, (input) => verify(input, warnings)).catch((error) => {
        const isBadData = error instanceof PetError && !(error instanceof UsageError);
        if (isBadData && error.code !== 'unknown-part')
            return { problems: [error] };
        throw error;
    });
    const problemCodes = result.problems.map(({ code }) => code);
    warnings.filter(({ code }) => !problemCodes.includes(code)).forEach(warn);
    await show(result, address, options.json);
    return result.problems.length > 0 ? EXIT_FAILED : 0;
}
