import { catchError, defer, finalize, from, of, repeat, scan, switchMap, } from 'rxjs';
import { RETRY_MS } from './connection.js';
import { HIDDEN_POLL_MS, isVisible$ } from './visibility.js';
function applyUpdate({ pets }, update) {
    if ('problem' in update)
        return { pets, problem: update.problem };
    if ('pets' in update)
        return { pets: update.pets };
    const gone = new Set([...update.removed, ...update.changed.map(({ name }) => name)]);
    return { pets: [...pets.filter(({ name }) => !gone.has(name)), ...update.changed] };
}
export function watchPets(connection) {
    const streamed$ = defer(() => {
        const left = new AbortController();
        const updates = connection.stream('v1/pets/stream', left.signal);
        return from(updates).pipe(finalize(() => left.abort()));
    });
    const polled$ = defer(() => connection.get('v1/pets')).pipe(repeat({ delay: HIDDEN_POLL_MS }));
    return isVisible$.pipe(switchMap((isVisible) => (isVisible ? streamed$ : polled$)), catchError((problem) => of({ problem })), repeat({ delay: RETRY_MS }), scan(applyUpdate, { pets: [] }));
}
