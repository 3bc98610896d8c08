import { firstTickOf } from '../model/bucket.js';
/**
 * Where a log's times come from: the input's own timestamps, the recorder's clock as each line
 * arrived, timestamps on only some lines, or nothing but the order of the lines.
 */
export const TIMINGS = ['recorded', 'arrival', 'partial', 'order'];
/** The tick at which an event takes effect. Events that have one are logged in its order. */
export function effectiveTick(event) {
    switch (event.type) {
        case 'bucket':
            return firstTickOf(event.bucket);
        case 'gap':
            return firstTickOf(event);
        case 'touch':
        case 'resume':
        case 'end':
            return event.tick;
        default:
            return undefined;
    }
}
/** The first tick that a log which begins with this event can show. */
export function originTick(origin) {
    return origin.type === 'birth' ? (origin.imported?.start?.tick ?? 0) : origin.world.tick;
}
