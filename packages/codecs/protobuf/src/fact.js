import { hashFromWire, hashToWire } from './scalars.js';
function fieldToWire(name, value) {
    if (typeof value === 'number')
        return { name, number: value };
    return typeof value === 'boolean' ? { name, flag: value } : { name, word: value };
}
export function factToWire({ kind, atMs, agentId, data }) {
    return {
        kind,
        atMs,
        agentId: agentId === undefined ? undefined : hashToWire(agentId),
        data: Object.entries(data).map(([name, value]) => fieldToWire(name, value)),
    };
}
export function factFromWire({ kind, atMs, agentId, data = [] }) {
    const fields = data.map(({ name, number, flag, word }) => [name, number ?? flag ?? word]);
    return {
        type: 'fact',
        kind,
        atMs,
        ...(agentId && { agentId: hashFromWire(agentId) }),
        data: Object.fromEntries(fields),
    };
}
