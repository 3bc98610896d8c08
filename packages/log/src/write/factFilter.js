import { logError } from '../errors.js';
import { checkRoundTrip } from '../frames.js';
const SAMPLE_FACT = {
    type: 'fact',
    kind: 'tidepet.sample',
    atMs: 1.5,
    agentId: '0a1b2c3d',
    data: { flag: true, number: 0.1, word: 'word' },
};
function carriesFacts({ codec, name, onNotice }) {
    try {
        checkRoundTrip(codec, [SAMPLE_FACT]);
        return true;
    }
    catch (error) {
        const check = `The codec "${codec.name}" cannot carry facts. All other events are kept.`;
        onNotice?.(logError('facts-dropped', check, { log: name }, error));
        return false;
    }
}
/** Says which events to write. A codec that is older than facts is tried once, at the first. */
export function factFilter(options) {
    let keepsFacts;
    return (event) => event?.type !== 'fact' || (keepsFacts ??= carriesFacts(options));
}
