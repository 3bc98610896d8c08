import { Fields } from '../errors/fields.js';
const VOICE_KINDS = ['tone', 'noise'];
export function readVoice(value, sampleRateHz, place) {
    const fields = new Fields(value, 'invalid-voice', place);
    return {
        id: fields.text('id'),
        start: fields.number('start', 0, Number.MAX_VALUE),
        duration: fields.number('duration', Number.MIN_VALUE, 10),
        frequency: fields.number('frequency', Number.MIN_VALUE, sampleRateHz / 2),
        gain: fields.number('gain', 0, 1),
        pan: fields.number('pan', -1, 1),
        kind: fields.oneOf('kind', VOICE_KINDS),
    };
}
