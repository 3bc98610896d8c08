import { MAX_TICK, TICKS_PER_SECOND } from '@tidepet/core';
export function parseLink(hash) {
    const parameters = new URLSearchParams(hash.replace(/^#/, ''));
    const tick = Math.round(Number(parameters.get('t') || NaN) * TICKS_PER_SECOND);
    return {
        petId: parameters.get('pet') ?? undefined,
        tick: tick >= 0 && tick <= MAX_TICK ? tick : undefined,
    };
}
export function formatLink({ petId, tick }) {
    const parameters = new URLSearchParams();
    if (petId !== undefined)
        parameters.set('pet', petId);
    if (tick !== undefined)
        parameters.set('t', (tick / TICKS_PER_SECOND).toFixed(2));
    return `#${parameters.toString().replaceAll('%2F', '/')}`;
}
