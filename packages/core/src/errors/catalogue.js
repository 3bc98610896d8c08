import { PetError } from './petError.js';
const RESTORE_COPY = 'Restore an unedited copy, or export it again from its log.';
const REPLAY = 'Replay without this checkpoint: use recoverWorld(), `tidepet play` or `tidepet import`.';
const MISMATCH = 'Pet checkpoint does not match its recording.';
/** Code to message and remedy. Callers compare the messages, so they never change. */
const CATALOGUE = {
    'invalid-state': ['Invalid pet state.', RESTORE_COPY],
    'invalid-bucket': ['Invalid version 1 pet bucket.', RESTORE_COPY],
    'tape-order': ['World requires contiguous version 1 pet buckets.', RESTORE_COPY],
    'invalid-interaction': [
        'Invalid pet interaction.',
        'Give touches in time order, of kind attention or food, with x and y in -1..1.',
    ],
    'invalid-voice': ['Invalid pet voice.', RESTORE_COPY],
    'invalid-step': ['World dt must be in [0, 10] seconds.', 'Use advanceTo() for a longer jump.'],
    'invalid-tick': [
        'World can only advance to a later whole tick.',
        'To go back, restore an earlier checkpoint or load the recording again.',
    ],
    'invalid-body': ['Invalid pet body.', 'Give the body as a list of [x, y] numbers.'],
    'not-live': [
        'Only a live recording can resume observation.',
        'Step or advance through a saved tape; resume only a world that was fed by acceptTelemetry().',
    ],
    'invalid-world-checkpoint': ['Invalid pet world checkpoint.', REPLAY],
    'checkpoint-too-large': [
        'Invalid pet world checkpoint.',
        'Use a body with fewer points, or shorter agent ids.',
    ],
    'mismatch-history': [MISMATCH, REPLAY],
    'mismatch-bucket-ahead': [MISMATCH, REPLAY],
    'mismatch-bucket-behind': [MISMATCH, REPLAY],
    'mismatch-touch-ahead': [MISMATCH, REPLAY],
    'mismatch-touch-behind': [MISMATCH, REPLAY],
    'mismatch-telemetry': ['Pet checkpoint telemetry does not match its clock.', REPLAY],
    'mismatch-replay': ['Pet checkpoint differs from a replay of its history.', REPLAY],
    'invalid-particles': [
        'Invalid pet particle checkpoint.',
        'Load it with the body that it was made with, or use recoverWorld().',
    ],
    'invalid-score': ['Invalid pet score checkpoint.', REPLAY],
    'invalid-recording': ['Invalid pet recording.', RESTORE_COPY],
    'unsupported-expression': [
        'Unsupported pet expression version.',
        'Use expression version 1 or 2, or upgrade Tidepet.',
    ],
    'invalid-checkpoint': ['Invalid pet checkpoint.', 'Remove the empty key, or use recoverWorld().'],
    'mismatch-expression': ['Pet expression version does not match its checkpoint.', REPLAY],
    'invalid-legacy-recording': ['Invalid legacy pet recording.', REPLAY],
    'missing-start': ['The recording segment is missing its starting checkpoint.', REPLAY],
    'mismatch-segment': ['Pet segment checkpoints do not agree.', REPLAY],
    'segment-changed': [
        'The pet recording segment has changed.',
        'Call prepareSegment() again, and commit that one once.',
    ],
    'invalid-export-cursor': [
        'Invalid pet export cursor.',
        'Count up from 0 until null, or iterate over recordingChunks().',
    ],
    'input-limit': [
        'Pet recording exceeds its input limit.',
        'Rotate when needsSegment is true, or export a log as json-v2, which writes segments.',
    ],
    'not-from-tick-zero': [
        'This history does not start at tick 0, so it has no version 1 form.',
        'Export it as json-v2, protobuf or msgpack.',
    ],
    'invalid-tape-line': ['Invalid pet tape line.', RESTORE_COPY],
    'invalid-event': ['Invalid event-v1 object.', 'Correct or remove that event.'],
    'several-traces': ['One tape comes from one trace.', 'Compile each trace by itself.'],
    'invalid-pcm-range': [
        'Invalid pet PCM range.',
        'Give whole sample numbers, and a rate from 8,000 to 96,000 Hz.',
    ],
    'invalid-log-event': ['Invalid log event.', 'Run `tidepet verify`, then `tidepet repair`.'],
    'event-order': ['Log events are out of order.', 'Give events in the order of their ticks.'],
};
export const CORE_ERROR_CODES = Object.keys(CATALOGUE);
export function coreError(code, check, place) {
    const [message, remedy] = CATALOGUE[code];
    return new PetError({ code, message, remedy, check, place });
}
