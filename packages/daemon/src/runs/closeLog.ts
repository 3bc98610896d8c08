import type { LiveRecorder, Suspension } from '@tidepet/recorder';
import type { PetNote } from './petNote.js';

/**
 * Telemetry never says that a run is over. A CI job stops the daemon and reads the log at once, so
 * at a stop the readers of a run that has no other route must report what they hold back.
 */
export function mayEndUnseen(note: PetNote | undefined): boolean {
  if (note === undefined || note.endedAtEpochMs !== undefined) return false;
  return !note.hasHooks && !note.process && !note.sessionPaths;
}

/**
 * Ends a log if its run is over, and otherwise only closes it. An unknown agent has no note and no
 * way to say that it is over, so its run ends here unless it is stopped with work open.
 */
export function closeLog(
  recorder: LiveRecorder,
  note: PetNote | undefined,
  reason: Suspension['reason'],
): Promise<void> {
  const goesOn = note
    ? note.endedAtEpochMs === undefined
    : reason === 'stop' && recorder.hasOpenWork;
  if (!goesOn) return recorder.close(note?.isEndUnseen);
  return recorder.suspend({ reason, mayBeOver: reason === 'stop' && mayEndUnseen(note) });
}
