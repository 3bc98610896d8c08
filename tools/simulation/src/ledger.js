import assert from 'node:assert/strict';
import { TICKS_PER_SECOND } from '@tidepet/core';
import { readLog, replayed, sought, verify } from '@tidepet/test-support/logs';
/** What was given to a log and what it acknowledged, kept apart from the log to judge it. */
export class Ledger {
    #offered = [];
    #acknowledgedCount = 0;
    /** A trim may drop what lies before this tick. */
    trimTick = -1;
    get acknowledgedCount() {
        return this.#acknowledgedCount;
    }
    /** Returns what to call once the log has acknowledged them. */
    offer(events) {
        const count = this.#offered.push(...events);
        return () => {
            this.#acknowledgedCount = Math.max(this.#acknowledgedCount, count);
        };
    }
    /** Checks that the log holds a prefix of what was offered, with all that was acknowledged. */
    async checkEvents(log) {
        const acknowledgedCount = this.#acknowledgedCount;
        const { origin, events } = await readLog(log);
        const trimmedCount = origin.type === 'birth' ? 0 : origin.eventCount;
        if (origin.type !== 'birth')
            assert(origin.world.tick <= this.trimTick, 'Too much was trimmed.');
        const keptCount = trimmedCount + events.length;
        const lostCount = acknowledgedCount - keptCount;
        assert(lostCount <= 0, `${lostCount} acknowledged events were lost.`);
        assert.deepEqual(events, this.#offered.slice(trimmedCount, keptCount));
        return this.#offered.slice(0, keptCount);
    }
    /** Checks a log that a writer has taken up. Nothing that it holds then may be lost later. */
    async checkRecovered(log, writerTick) {
        const kept = await this.checkEvents(log);
        assert.deepEqual((await verify(log)).problems, []);
        const tick = writerTick + TICKS_PER_SECOND;
        assert.deepEqual((await sought(log, tick)).checkpoint(), replayed(kept, tick).checkpoint());
        this.#offered = kept;
        this.#acknowledgedCount = kept.length;
    }
    /** For a log that died before its birth. */
    forget() {
        assert.equal(this.#acknowledgedCount, 0, 'An acknowledged birth was lost.');
        this.#offered = [];
    }
}
