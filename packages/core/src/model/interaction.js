import { Fields } from '../errors/fields.js';
export const TOUCH_KINDS = ['attention', 'food'];
export function readInteraction(value, notBeforeMs = 0, place) {
    const fields = new Fields(value, 'invalid-interaction', place);
    return {
        timeMs: fields.number('timeMs', notBeforeMs, Number.MAX_VALUE),
        kind: fields.oneOf('kind', TOUCH_KINDS),
        x: fields.number('x', -1, 1),
        y: fields.number('y', -1, 1),
    };
}
