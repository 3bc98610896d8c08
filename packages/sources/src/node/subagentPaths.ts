import { open, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fieldsOf, textOf } from '../shared/values.js';

const AGENT_FILE = /^agent-.*\.jsonl(?:\.gz|\.zst)?$/;
const EXTENSIONS = /(?:\.jsonl?)?(?:\.gz|\.zst)?$/;
/** It comes from the file and goes into a path. */
const SAFE_SESSION_ID = /^[\w-]{1,128}$/;
const HEAD_BYTES = 64 * 1024;

async function agentFilesIn(folder: string, recursive: boolean): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch(() => []);
  const agentNames = names.filter((name) => AGENT_FILE.test(basename(name)));
  return agentNames.sort().map((name) => join(folder, name));
}

async function isOfSession(path: string, sessionId: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES);
    return /"sessionId":\s*"([^"]*)"/.exec(buffer.toString())?.[1] === sessionId;
  } finally {
    await file.close();
  }
}

/** In a folder named for the file or its session, or in older releases beside it. */
export async function subagentPaths(path: string, records: readonly unknown[]): Promise<string[]> {
  const lines = records.map(fieldsOf);
  const isSubagent = lines.some((line) => line.isSidechain === true && 'agentId' in line);
  if (isSubagent || AGENT_FILE.test(basename(path))) return [];
  const folder = dirname(path);
  const sessionIds = lines.flatMap((line) => textOf(line.sessionId) ?? []);
  const sessionId = sessionIds.find((id) => SAFE_SESSION_ID.test(id));
  for (const name of [basename(path).replace(EXTENSIONS, ''), sessionId]) {
    const paths = name ? await agentFilesIn(join(folder, name, 'subagents'), true) : [];
    if (paths.length > 0) return paths;
  }
  if (sessionId === undefined) return [];
  const siblings: string[] = [];
  for (const sibling of await agentFilesIn(folder, false)) {
    if (await isOfSession(sibling, sessionId).catch(() => false)) siblings.push(sibling);
  }
  return siblings;
}
