import { expect, test } from '@jest/globals';
import { saltedHashes } from './hashes.js';
import { MIN_REMEMBERED_IDS, RecentSpanIds } from './recentSpanIds.js';
const { spanId } = saltedHashes(new Uint8Array([1]));
const IDS = Array.from({ length: 3 * MIN_REMEMBERED_IDS + 1 }, (_, index) => spanId(String(index)));
function remembering(ids) {
    const recent = new RecentSpanIds();
    for (const id of ids)
        recent.add(id);
    return recent;
}
test.each([1, 49, MIN_REMEMBERED_IDS, MIN_REMEMBERED_IDS + 1, IDS.length - 1, IDS.length])('after %i ids it has the latest, and none that is long past or never came', (count) => {
    const recent = remembering(IDS.slice(0, count));
    const isLatest = (index) => index < count && index >= count - MIN_REMEMBERED_IDS;
    const isAbsent = (index) => index >= count || index < count - 2 * MIN_REMEMBERED_IDS;
    const wrong = IDS.filter((id, index) => (recent.has(id) ? isAbsent(index) : isLatest(index)));
    expect(wrong).toEqual([]);
});
test('repeats of one id push no other out', () => {
    expect(remembering([IDS[0], ...IDS.map(() => IDS[1])]).has(IDS[0])).toBe(true);
});
test.each(['', '000000000000', '0000002a', 'f'.repeat(32)])('holds the id "%s" of a log', (id) => {
    expect([remembering([]).has(id), remembering([id]).has(id)]).toEqual([false, true]);
});
