import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { petNameOf } from '@tidepet/machine';
import { agentOf, type ListedRun } from '../listedRun.js';
import type { Session } from './copiedSessions.js';
import { byMoment, usageOf, type Entry } from './entries.js';
import { withEntries } from './withEntries.js';

/** A line's own time and the time at which it reached a log differ by no more than this. */
const SLACK_MS = 2000;

function saltOf(petsFolder: string): Uint8Array | undefined {
  try {
    const secrets = readFileSync(join(petsFolder, '../secrets.json'), 'utf8');
    return Buffer.from((JSON.parse(secrets) as { salt: string }).salt, 'hex');
  } catch {
    return undefined;
  }
}

function showsMoreUsage(run: ListedRun, other: ListedRun): boolean {
  const surplus = (run.usage?.totalTokens ?? -1) - (other.usage?.totalTokens ?? -1);
  return (
    surplus > 0 || (surplus === 0 && other.usage?.costUsd === null && run.usage?.costUsd !== null)
  );
}

function showsMoreCalls(run: ListedRun, other: ListedRun): boolean {
  return (run.toolCalls ?? 0) > (other.toolCalls ?? 0);
}

/** Of two records of the same work, the first, with the second's usage or calls if those are more. */
function completed(run: ListedRun, other: ListedRun): ListedRun {
  const spender = showsMoreUsage(other, run) ? other : run;
  const caller = showsMoreCalls(other, run) ? other : run;
  if (spender === run && caller === run) return run;
  const steps = spender.entries().filter(({ usage }) => usage !== undefined);
  const rest = caller.entries().filter(({ usage }) => usage === undefined);
  return withEntries(run, [...steps, ...rest].sort(byMoment));
}

/** The daemon may have started in the middle of a run, or have heard only its hooks. */
function withDaemonLog({ run, hasCopies }: Session, log: ListedRun): ListedRun {
  const labelled = {
    ...run,
    labels: log.labels,
    summary: () => ({ ...run.summary(), labels: log.labels }),
  };
  // The log holds the copies too, and has no ids to tell them by.
  if (hasCopies) return labelled;
  const aloneHasOutcome = log.outcome === 'unknown' && run.outcome !== 'unknown';
  if (aloneHasOutcome || showsMoreCalls(run, log) || showsMoreUsage(run, log))
    return completed(labelled, log);
  return { ...log, project: run.project };
}

/** How far a moment lies outside the time in which a log was written. */
function distanceMs({ workedEpochMs }: ListedRun, { atEpochMs }: Entry): number {
  if (workedEpochMs === null || atEpochMs === null) return Infinity;
  return Math.max(0, workedEpochMs[0] - atEpochMs, atEpochMs - workedEpochMs[1]);
}

function overlaps(
  { workedEpochMs: left }: ListedRun,
  { workedEpochMs: right }: ListedRun,
): boolean {
  return !!left && !!right && left[0] - SLACK_MS <= right[1] && right[0] <= left[1] + SLACK_MS;
}

/** A log with no tokens is known by its calls: the session made most of them at the same moments. */
function driftOfCallsMs(log: ListedRun, session: ListedRun): number | undefined {
  const isCall = ({ kind }: Entry): boolean => kind === 'call';
  const calls = log.entries().filter(isCall);
  const near = session.entries().filter((one) => isCall(one) && distanceMs(log, one) <= SLACK_MS);
  const driftsMs = calls.flatMap((call) => {
    const twin = near.find(
      (other) => other.label === call.label && Math.abs(byMoment(call, other)) <= SLACK_MS,
    );
    return twin ? Math.abs(byMoment(call, twin)) : [];
  });
  return leastIfMost(driftsMs, calls.length);
}

function leastIfMost(driftsMs: readonly number[], count: number): number | undefined {
  if (driftsMs.length * 2 <= count) return undefined;
  return driftsMs.reduce((least, one) => Math.min(least, one));
}

/**
 * A log's ids are salted, so it is known by its replies: most have the same size of input as one
 * that the session made meanwhile. A log with only totals must have the session's sum. This gives
 * how far apart in time the two are, or undefined if they are of different work.
 */
function driftMs(log: ListedRun, session: ListedRun): number | undefined {
  if (log.usage === null) return driftOfCallsMs(log, session);
  const isReply = ({ kind }: Entry): boolean => kind === 'reply';
  const near = session
    .entries()
    .filter((entry) => entry.usage && distanceMs(log, entry) <= SLACK_MS);
  const replies = log.entries().filter(isReply);
  if (replies.length === 0) {
    const sums = [near, near.filter(({ isSubagent }) => !isSubagent)].map(
      (some) => usageOf(some)?.totalTokens,
    );
    return sums.includes(log.usage.totalTokens) ? SLACK_MS : undefined;
  }
  const twins = new Map(near.filter(isReply).map((entry) => [entry.usage?.contextTokens, entry]));
  const driftsMs = replies.flatMap((reply) => {
    const twin = twins.get(reply.usage?.contextTokens);
    return twin ? Math.abs(byMoment(reply, twin)) : [];
  });
  return leastIfMost(driftsMs, replies.length);
}

/** Each log takes what its session did meanwhile. The session keeps a row only for other work. */
function sharedOut(session: ListedRun, logs: readonly ListedRun[]): ListedRun[] {
  const isOutside = (entry: Entry): boolean =>
    logs.every((log) => distanceMs(log, entry) > SLACK_MS);
  const hasOtherWork = session
    .entries()
    .some((entry) => ['reply', 'call'].includes(entry.kind) && isOutside(entry));
  const parts = new Map<ListedRun, Entry[]>([...logs, session].map((run) => [run, []]));
  for (const entry of session.entries()) {
    const nearest = logs.reduce((best, log) =>
      distanceMs(log, entry) < distanceMs(best, entry) ? log : best,
    );
    parts.get(hasOtherWork && isOutside(entry) ? session : nearest)?.push(entry);
  }
  const partOf = (run: ListedRun): ListedRun => withEntries(session, parts.get(run) ?? []);
  const rows = logs.map((log) => completed({ ...log, project: session.project }, partOf(log)));
  return hasOtherWork ? [...rows, partOf(session)] : rows;
}

/** A daemon's salt tells which of its pets is a session's. Those logs are taken out of `logs`. */
function withDaemonLogs(sessions: readonly Session[], logs: Map<string, ListedRun>): ListedRun[] {
  const folders = [...new Set(Array.from(logs.keys(), dirname))].filter(
    (one) => basename(one) === 'pets',
  );
  const salts = folders.map((folder) => ({ folder, salt: saltOf(folder) }));
  return sessions.map((session) => {
    let { run } = session;
    for (const { folder, salt } of salts) {
      const log = salt && session.runId && logs.get(join(folder, petNameOf(salt, session.runId)));
      if (!log) continue;
      logs.delete(log.address);
      run = withDaemonLog({ ...session, run }, log);
    }
    return run;
  });
}

/** The rows of these sessions and logs, in which work that both hold is counted once. */
export function withRecordings(
  files: readonly Session[],
  allLogs: readonly ListedRun[],
): ListedRun[] {
  if (files.length === 0) return [...allLogs];
  const logs = new Map(allLogs.map((log) => [log.address, log]));
  const sessions = withDaemonLogs(files, logs);
  const pairs = [...logs.values()].flatMap((log) =>
    sessions
      .filter((session) => overlaps(log, session) && agentOf(log) === agentOf(session))
      .map((session) => ({ log, session, apartMs: driftMs(log, session) ?? Infinity })),
  );
  const recordings = new Map<ListedRun, ListedRun[]>();
  const matches = pairs.filter(({ apartMs }) => apartMs < Infinity);
  for (const { log, session } of matches.sort((left, right) => left.apartMs - right.apartMs)) {
    if (logs.delete(log.address))
      recordings.set(session, [...(recordings.get(session) ?? []), log]);
  }
  const rows = sessions.flatMap((session) => {
    const recorded = recordings.get(session);
    return recorded ? sharedOut(session, recorded) : session;
  });
  return [...rows, ...logs.values()];
}
