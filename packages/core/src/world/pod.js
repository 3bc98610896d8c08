import { POD_SIZE } from '../model/frame.js';
import { draw, seedFor } from '../model/random.js';
function newMember(id, slot) {
    const phase = draw({ random: seedFor(`pod:${id}`) }) * Math.PI * 2;
    return { id, slot, phase, present: true };
}
/** Finds a slot for a newcomer, removing an absent member when the pod is full. */
function freeSlot(members) {
    if (members.length < POD_SIZE) {
        let slot = 0;
        while (members.some((member) => member.slot === slot))
            slot++;
        return slot;
    }
    const absentIndex = members.findIndex((member) => !member.present);
    return absentIndex === -1 ? undefined : members.splice(absentIndex, 1)[0]?.slot;
}
function isMember(members, id) {
    for (const member of members)
        if (member.id === id)
            return true;
    return false;
}
/** The pod once these agents, and no others, are at work. */
export function regroup(members, agentIds) {
    const next = members.slice();
    for (let index = 0; index < next.length; index++) {
        const { id, slot, phase, present } = next[index];
        if (agentIds.includes(id) !== present)
            next[index] = { id, slot, phase, present: !present };
    }
    // An index, since iterating over a frozen list is slow.
    for (let index = 0; index < agentIds.length; index++) {
        const id = agentIds[index];
        if (isMember(next, id))
            continue;
        const slot = freeSlot(next);
        if (slot === undefined)
            break;
        next.push(newMember(id, slot));
    }
    return next;
}
