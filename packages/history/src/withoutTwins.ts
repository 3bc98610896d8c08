import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { petNameOf } from '@tidepet/machine';
import type { PlacedReading } from './listedRun.js';
import type { Reading } from './reading.js';

const PETS_FOLDER = `${sep}pets`;

function saltOf(petsFolder: string): Uint8Array | undefined {
  try {
    const secrets = readFileSync(join(petsFolder, '../secrets.json'), 'utf8');
    return Buffer.from((JSON.parse(secrets) as { salt: string }).salt, 'hex');
  } catch {
    return undefined;
  }
}

/** The daemon may have started in the middle of a run, or have heard only its hooks. */
function showsMore({ figures: session }: Reading, { figures: log }: Reading): boolean {
  if (session === undefined || log === undefined) return session !== undefined;
  const hasMoreCalls = (session.toolCalls ?? 0) > (log.toolCalls ?? 0);
  const aloneHasOutcome = log.outcome === 'unknown' && session.outcome !== 'unknown';
  return hasMoreCalls || aloneHasOutcome || (log.usage === null && session.usage !== null);
}

/** Leaves one row for a session that a daemon also recorded. Its salt tells which pet that is. */
export function withoutTwins(all: readonly PlacedReading[]): PlacedReading[] {
  const rows = new Map(all.map((row) => [row.address, row]));
  const sessions = all.filter(({ reading }) => reading.runId !== undefined);
  const logs = sessions.length === 0 ? [] : all.filter(({ kind }) => kind === 'log');
  for (const folder of new Set(logs.map(({ address }) => dirname(address)))) {
    const salt = folder.endsWith(PETS_FOLDER) ? saltOf(folder) : undefined;
    if (salt === undefined) continue;
    for (const session of sessions) {
      const { runId = '', project, figures } = session.reading;
      const log = rows.get(join(folder, petNameOf(salt, runId)));
      if (log === undefined || figures === undefined) continue;
      if (showsMore(session.reading, log.reading)) {
        const labelled = { ...figures, labels: log.reading.figures?.labels ?? {} };
        rows.set(session.address, {
          ...session,
          reading: { ...session.reading, figures: labelled },
        });
        rows.delete(log.address);
      } else {
        rows.set(log.address, { ...log, reading: { ...log.reading, project } });
        rows.delete(session.address);
      }
    }
  }
  return [...rows.values()];
}
