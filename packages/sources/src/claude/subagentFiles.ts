import type { SessionFile } from '@tidepet/runtime';
import { fieldsOf, textOf } from '../kit/index.js';

const AGENT_FILE = /^agent-.*\.jsonl(?:\.gz|\.zst)?$/;
const EXTENSIONS = /(?:\.jsonl?)?(?:\.gz|\.zst)?$/;
/** It comes from the file and goes into a path. */
const SAFE_SESSION_ID = /^[\w-]{1,128}$/;
/** A workflow's agents lie two folders down. The limit also ends a cycle of links. */
const MAX_FOLDER_DEPTH = 4;

async function agentFilesIn(session: SessionFile, folder: string, depth = 0): Promise<string[]> {
  const paths: string[] = [];
  for (const name of await session.list(folder)) {
    const path = `${folder}/${name}`;
    if (AGENT_FILE.test(name)) paths.push(path);
    else if (depth < MAX_FOLDER_DEPTH)
      paths.push(...(await agentFilesIn(session, path, depth + 1)));
  }
  return paths;
}

/** A subagent that works in a worktree saves its file under that worktree's project folder. */
async function inOtherProjects(session: SessionFile, sessionId: string): Promise<string[]> {
  const [parent, own = ''] = session.folders.slice(-2);
  const others = (await session.list('..')).filter((name) => {
    return name !== own && (parent === 'projects' || name.startsWith(`${own}-`));
  });
  const folders = others.map((name) => `../${name}/${sessionId}/subagents`);
  return (await Promise.all(folders.map((folder) => agentFilesIn(session, folder)))).flat();
}

/** Older releases put every session's subagents straight in the project's folder. */
async function besideIt(session: SessionFile, sessionId: string): Promise<string[]> {
  const names: string[] = [];
  for (const name of await session.list('.')) {
    if (!AGENT_FILE.test(name)) continue;
    if (fieldsOf(await session.firstRecordOf(name)).sessionId === sessionId) names.push(name);
  }
  return names;
}

/** They lie in a folder that is named for the file, or for its session. */
export async function subagentFiles(session: SessionFile): Promise<string[]> {
  const lines = session.firstRecords.map(fieldsOf);
  const isSubagent = lines.some((line) => line.isSidechain === true && 'agentId' in line);
  if (isSubagent || AGENT_FILE.test(session.name)) return [];
  const stem = session.name.replace(EXTENSIONS, '');
  const sessionIds = lines.flatMap((line) => textOf(line.sessionId) ?? []);
  const sessionId = sessionIds.find((id) => SAFE_SESSION_ID.test(id));
  let own = await agentFilesIn(session, `./${stem}/subagents`);
  if (sessionId === undefined) return own;
  if (own.length === 0) own = await agentFilesIn(session, `${sessionId}/subagents`);
  if (own.length === 0) own = await besideIt(session, sessionId);
  return [...own, ...(await inOtherProjects(session, sessionId))];
}
