import type { FilePositions } from '@tidepet/machine';
import {
  phaseProjection,
  statusOf,
  type Activity,
  type PetStatus,
  type Presence,
} from '@tidepet/projections';
import { WAIT_TIMEOUT_MS } from '@tidepet/recorder';
import { isAlive, type AgentProcess } from './processes.js';

/** A run whose process is not known is taken to be over after this long with no sign of it. */
const LOST_MS = 60 * 60_000;
/** The same, if its process was looked for and not found. It may be in a container. */
const MISSING_MS = 5 * 60_000;

/** What the daemon knows of a run apart from its log. It is private, and stays on this machine. */
export interface PetNote {
  readonly agent: string;
  readonly runId: string;
  readonly project?: string | undefined;
  readonly pane?: string | undefined;
  readonly process?: AgentProcess | undefined;
  readonly isProcessMissing?: boolean | undefined;
  readonly hasHooks?: boolean | undefined;
  readonly sessionPaths?: readonly string[] | undefined;
  readonly positions?: FilePositions | undefined;
  /** A wait that outlasts its log, as when the daemon restarts. It is on the log's clock. */
  readonly waitingSinceMs?: number | undefined;
  readonly hasOpenCall?: boolean | undefined;
  readonly endedAtEpochMs?: number | undefined;
  /** The end was noticed long after it came, so the run's last work says better when that was. */
  readonly isEndUnseen?: boolean | undefined;
}

/** Whether the agent may still be there, however quiet it is. */
export function isRunning(note: PetNote, lastActiveEpochMs: number): boolean {
  if (note.endedAtEpochMs !== undefined) return false;
  if (note.process !== undefined) return isAlive(note.process);
  const quietMs = note.isProcessMissing ? MISSING_MS : LOST_MS;
  const limitMs = note.waitingSinceMs === undefined ? quietMs : WAIT_TIMEOUT_MS;
  return Date.now() - lastActiveEpochMs < limitMs;
}

function asResumed(activity: Activity, { hasOpenCall }: PetNote): Activity {
  const work = phaseProjection.evolve(activity.work, { type: 'resume', tick: 0 });
  // The log ended that call as unknown, so nothing shows that the model is at work again.
  const phase = hasOpenCall && work.phase === 'thinking' ? 'unknown' : work.phase;
  return { ...activity, isEnded: false, work: { ...work, phase } };
}

/** A quiet run's log is closed, and so is every log when the daemon stops. Neither ends the run. */
export function notedStatus(
  name: string,
  activity: Activity,
  presence: Presence,
  note: PetNote | undefined,
): PetStatus {
  const { agent = null, project = null, pane = null, hasHooks = false } = note ?? {};
  const names = { agent, project, pane, ...(note && { hasHooks }) };
  // It is made after every request, and a spread that adds keys would be many times slower.
  const status = Object.assign(statusOf(name, activity, presence), names);
  if (!activity.isEnded || note === undefined) return status;
  if (note.isEndUnseen) return status;
  if (note.endedAtEpochMs) return { ...status, phaseSinceEpochMs: note.endedAtEpochMs };
  const quiet = { ...presence, isWorking: false, waitingSinceMs: note.waitingSinceMs };
  return { ...statusOf(name, asResumed(activity, note), quiet), ...names };
}
