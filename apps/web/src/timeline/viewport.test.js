import { expect, test } from '@jest/globals';
import { Viewport } from './viewport.js';
const LOG = { tick: 0, startTick: 0, endTick: 6000, isLive: false };
function viewportOf(playback) {
    const viewport = new Viewport();
    viewport.follow(playback);
    return viewport;
}
test('zooming keeps the tick under the pointer, and stops at the whole log', () => {
    const viewport = viewportOf(LOG);
    viewport.zoom(4, 0.25);
    expect(viewport.stretch.spanTicks).toBe(1500);
    expect(viewport.tickAt(0.25)).toBe(1500);
    viewport.zoom(1 / 100);
    expect(viewport.stretch).toEqual({ fromTick: 0, spanTicks: 6000 });
});
test('panning stops at the end, and the view turns when the playhead moves outside it', () => {
    const viewport = viewportOf(LOG);
    viewport.zoom(10);
    viewport.pan(100);
    expect(viewport.stretch).toEqual({ fromTick: 5400, spanTicks: 600 });
    viewport.follow({ ...LOG, tick: 3000 });
    expect(viewport.shareOf(3000)).toBeCloseTo(0.15);
});
test('a live log always fits, and is seldom refitted', () => {
    const viewport = new Viewport();
    const spans = new Set();
    for (let tick = 0; tick < 6000; tick++) {
        viewport.follow({ tick, startTick: 0, endTick: tick, isLive: true });
        expect(viewport.stretch.spanTicks).toBeGreaterThanOrEqual(tick);
        spans.add(viewport.stretch.spanTicks);
    }
    expect(spans.size).toBeLessThan(10);
});
