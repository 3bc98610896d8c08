import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PetError } from '@tidepet/core';
import { listPets, petNameOf, PROBE_RUN_PREFIX, readEvents, readSecrets, removePet, } from '@tidepet/daemon/internal';
import { hookArguments } from '../hooks/hookCommand.js';
const HOOK_TIMEOUT_MS = 10000;
/** The hook does not wait long for the daemon, and this does. */
const ARRIVAL_WAIT_MS = 5000;
const ARRIVAL_POLL_MS = 50;
function probeFailure(check) {
    return new PetError({
        code: 'probe-failed',
        message: 'A test event did not get through.',
        check,
        remedy: 'Unset any old TIDEPET_URL, run `tidepet hooks install` again, and read daemon.log.',
    });
}
function runHook(command, event) {
    return new Promise((resolve, reject) => {
        const options = { timeout: HOOK_TIMEOUT_MS };
        const child = execFile(command.node, hookArguments(command), options, (error, stdout) => {
            if (error)
                reject(probeFailure(`The hook ended with ${error.signal ?? error.code}.`));
            else if (stdout !== '')
                reject(probeFailure('The hook printed text, which an agent reads.'));
            else
                resolve();
        });
        child.stdin?.on('error', () => undefined).end(JSON.stringify(event));
    });
}
async function isListed(daemon, name) {
    return (await listPets(daemon)).some((pet) => pet.name === name);
}
async function hasToolCall(daemon, name) {
    if (!(await isListed(daemon, name)))
        return false;
    const events = await readEvents(daemon, name);
    return events.some((event) => event.type === 'span-ended' && event.span.isToolCall);
}
/** Sends a tool call through the hook, reads it back from its log, and deletes that log. */
export async function probe(paths, daemon, { hooks }, command) {
    const [before, after] = hooks.callEvents;
    const runId = PROBE_RUN_PREFIX + randomUUID();
    const name = petNameOf((await readSecrets(paths.secrets)).salt, runId);
    const call = { session_id: runId, tool_name: 'Bash', tool_input: {}, tool_use_id: 'probe' };
    try {
        await runHook(command, { ...call, hook_event_name: before });
        await runHook(command, { ...call, hook_event_name: after, tool_response: {} });
        const deadlineMs = performance.now() + ARRIVAL_WAIT_MS;
        while (!(await hasToolCall(daemon, name))) {
            if (performance.now() > deadlineMs)
                throw probeFailure('The hook ran, and no log has it.');
            await sleep(ARRIVAL_POLL_MS);
        }
    }
    finally {
        if (await isListed(daemon, name))
            await removePet(daemon, name);
    }
}
