/** Gives one log's events with each agent id replaced by its number in order of appearance. */
export function createIdReplacer() {
    const numbers = new Map();
    function numberOf(id) {
        const number = numbers.get(id) ?? numbers.size + 1;
        numbers.set(id, number);
        return number;
    }
    function aliasOf(id) {
        return `agent-${numberOf(id)}`;
    }
    /** A fact's agent id must have the shape of a hash. */
    function inFact(fact) {
        if (!fact.agentId)
            return fact;
        return { ...fact, agentId: numberOf(fact.agentId).toString(16).padStart(8, '0') };
    }
    function inBucket(bucket) {
        return { ...bucket, agentIds: bucket.agentIds.map(aliasOf) };
    }
    /** A member's phase is a hash of its id. */
    function inPod(members) {
        return members.map((member) => ({ ...member, id: aliasOf(member.id), phase: member.slot }));
    }
    /** Voices and `lastStill` are free text that replay does not need. */
    function inStart(start) {
        const { pod, telemetry } = start.frame;
        const frame = { ...start.frame, pod: inPod(pod), telemetry: telemetry && inBucket(telemetry) };
        return { ...start, members: inPod(start.members), frame, voices: [], lastStill: '' };
    }
    return (event) => {
        if (event.type === 'bucket')
            return { ...event, bucket: inBucket(event.bucket) };
        if (event.type === 'fact')
            return inFact(event);
        if (event.type === 'birth' && event.imported?.start !== undefined) {
            return { ...event, imported: { ...event.imported, start: inStart(event.imported.start) } };
        }
        if (event.type !== 'checkpoint')
            return event;
        const world = { ...event.world, members: inPod(event.world.members) };
        return { ...event, world, ...(event.bucket && { bucket: inBucket(event.bucket) }) };
    };
}
