import { PetError } from '@tidepet/core';
export async function* eventsOf(reader) {
    for await (const { events } of reader.read())
        yield events;
}
export function originOf(first) {
    if (first?.type === 'birth' || first?.type === 'checkpoint')
        return first;
    throw new PetError({
        code: 'missing-origin',
        message: 'These events do not begin with a birth or a checkpoint.',
        remedy: 'Read the log from its start.',
    });
}
