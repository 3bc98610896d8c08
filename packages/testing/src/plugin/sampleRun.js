import { OUTCOMES } from '@tidepet/core';
import { openLog } from '@tidepet/log';
import { defineFact } from '@tidepet/runtime';
const CHANNELS = ['code', 'filesystem', 'network', 'human', 'code'];
const CALL_COUNT = 20;
/** No plugin knows this kind, and each must pass over it. */
const strangerFact = defineFact('contract.stranger', { count: 'number' });
export const plainCodec = {
    name: 'contract',
    encode: (events) => new TextEncoder().encode(JSON.stringify(events)),
    decode: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
};
/** Two minutes of calls with every outcome, a subagent, a wait, a touch and a fact. */
export async function recordSampleWork(recorder, clock) {
    for (let index = 0; index < CALL_COUNT; index++) {
        const channel = CHANNELS[index % CHANNELS.length] ?? 'code';
        const agentId = index % 3 === 2 ? 'helper' : undefined;
        const work = { channel, agentId, toolName: 'step', isWaiting: channel === 'human' };
        const call = recorder.startWork({ ...work, details: index });
        await clock.advance(1000);
        await call.end(index % 2 === 0 ? 'ok' : (OUTCOMES[(index >> 1) % OUTCOMES.length] ?? 'ok'));
        await clock.advance(5000);
    }
    await recorder.touch('food', 0, 0);
    await recorder.recordFact(strangerFact, { count: 1 });
}
export async function eventsIn(log) {
    const reader = await openLog({ ...log, codecs: [plainCodec] });
    const events = [];
    for await (const batch of reader.read())
        events.push(...batch.events);
    await reader.close();
    return events;
}
