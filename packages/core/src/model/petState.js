import { Fields } from '../errors/fields.js';
import { CHANNELS } from './channels.js';
export function readPetState(value, place) {
    const fields = new Fields(value, 'invalid-state', place);
    return {
        activity: fields.number('activity', 0, 1),
        coherence: fields.number('coherence', 0, 1),
        attention: fields.number('attention', 0, 1),
        channel: fields.oneOf('channel', CHANNELS),
        observed: fields.number('observed', 0, 1),
        roamX: fields.number('roamX', -1, 1),
        roamY: fields.number('roamY', -1, 1),
        flip: fields.number('flip', -1, 1),
        lit: fields.number('lit', 0, 1),
    };
}
