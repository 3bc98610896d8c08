import type { SessionFile } from '@tidepet/plugin-api';
import { fieldsOf, idOf, type Fields } from '../kit/index.js';
import { parentIdOf } from './threads.js';

const ROLLOUT_NAME = /^rollout-.*\.jsonl(?:\.gz|\.zst)?$/;
const DAY_FOLDER = /^\d{4}\/\d\d\/\d\d$/;
/** Folders are named in local time, and a subagent may outlive its parent. */
const LATER_FOLDERS_MS = 2 * 24 * 60 * 60 * 1000;
const SESSIONS_FOLDER = '../../..';

function metaOf(record: unknown): Fields {
  const line = fieldsOf(record);
  return fieldsOf(line.type === 'session_meta' ? line.payload : undefined);
}

/** Rollouts lie in `YYYY/MM/DD` by the day on which they began, and a session may last for days. */
async function laterDayFolders(session: SessionFile): Promise<string[]> {
  const first = session.folders.slice(-3).join('/');
  if (!DAY_FOLDER.test(first)) return [];
  const lastDate = new Date(session.modifiedAtEpochMs + LATER_FOLDERS_MS).toISOString();
  const last = lastDate.slice(0, first.length).replaceAll('-', '/');
  const days: string[] = [];
  for (const year of await session.list(SESSIONS_FOLDER)) {
    for (const month of await session.list(`${SESSIONS_FOLDER}/${year}`)) {
      const names = await session.list(`${SESSIONS_FOLDER}/${year}/${month}`);
      days.push(...names.map((day) => `${year}/${month}/${day}`));
    }
  }
  return days.filter((day) => day > first && day <= last).map((day) => `${SESSIONS_FOLDER}/${day}`);
}

/** A subagent's rollout lies among all the others, and its header names its parent. */
export async function subagentFiles(session: SessionFile): Promise<string[]> {
  const rootId = idOf(metaOf(session.firstRecords[0]).id);
  if (rootId === undefined) return [];
  const threads = new Map<unknown, { path: string; parentId: string | undefined }>();
  for (const folder of ['.', ...(await laterDayFolders(session))]) {
    const names = (await session.list(folder)).filter((name) => ROLLOUT_NAME.test(name));
    for (const path of names.map((name) => `${folder}/${name}`)) {
      const meta = metaOf(await session.firstRecordOf(path));
      threads.set(meta.id, { path, parentId: parentIdOf(meta) });
    }
  }
  const paths: string[] = [];
  // A set's iterator also visits what is added meanwhile, which finds the subagents' subagents.
  const family = new Set<unknown>([rootId]);
  for (const memberId of family) {
    for (const [id, { path, parentId }] of threads) {
      if (parentId !== memberId || family.has(id)) continue;
      family.add(id);
      paths.push(path);
    }
  }
  return paths;
}
