import { createMemoryStore } from '@tidepet/log';
import { openRecorder, summarise, VirtualClock } from '@tidepet/runtime';
import { check, checkEqual, contractCase } from '../contract.js';
import { eventsIn, plainCodec, recordSampleWork } from './sampleRun.js';
async function sampleEvents() {
    const clock = new VirtualClock();
    const log = { store: createMemoryStore(), name: 'sample' };
    const recorder = await openRecorder({ ...log, codec: plainCodec, format: 'live', clock });
    await recordSampleWork(recorder, clock);
    await recorder.close();
    return eventsIn(log);
}
/** A copy that can be compared, with each Map and Set as a list. */
function plainCopy(value) {
    if (typeof value !== 'object' || value === null)
        return value;
    if (value instanceof Map || value instanceof Set)
        return [...value].map(plainCopy);
    if (Array.isArray(value))
        return value.map(plainCopy);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)]));
}
/** The initial state and each later one, as copies. It fails if a step changes what it was given. */
function statesOf(projection, events) {
    let state = projection.initial(events[0]);
    const states = [plainCopy(state)];
    for (const event of events.slice(1).filter(({ type }) => type !== 'checkpoint')) {
        const given = plainCopy(event);
        const next = projection.evolve(state, event);
        checkEqual(plainCopy(state), states.at(-1), `the old state, after a ${event.type} event`);
        checkEqual(event, given, 'the event');
        check(next !== undefined || state === undefined, `a ${event.type} event gave no state`);
        state = next;
        states.push(plainCopy(state));
    }
    return states;
}
async function checkView(projection, events) {
    const plain = await summarise([events]);
    const { notes } = await summarise([events], { projections: [projection] });
    check(notes.length === plain.notes.length, notes.at(-1) ?? '');
}
/** What every projection must do, so that seeking and trimming give true states. */
export function projectionContract(projection, options = {}) {
    const eventsOf = async () => options.events ?? sampleEvents();
    return [
        contractCase('changes neither an old state nor an event', async () => {
            statesOf(projection, await eventsOf());
        }),
        contractCase('gives the same states for the same events', async () => {
            const events = await eventsOf();
            checkEqual(statesOf(projection, events), statesOf(projection, events), 'states');
        }),
        contractCase('starts from the checkpoint of a trimmed log', async () => {
            const events = await sampleEvents();
            statesOf(projection, events.slice(events.findIndex(({ type }) => type === 'checkpoint')));
        }),
        contractCase('has a view that can be shown, of an empty log too', async () => {
            const events = await eventsOf();
            await checkView(projection, events.slice(0, 1));
            await checkView(projection, events);
        }),
    ];
}
