import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { getNodePath } from 'jsonc-parser';
import { userFolder } from '../follow/agentFolders.js';
import type { HookAgent } from '../hooks/agents.js';
import type { InstalledHook } from '../hooks/editHooks.js';
import { readSettings } from '../hooks/settingsFile.js';

const TABLE_START = /^\s*\[/m;
const SWITCHED_OFF = /^\s*enabled\s*=\s*false/m;

function fill(template: string, file: string, hook: InstalledHook): string {
  const [, , group, , index] = getNodePath(hook.node);
  const values: Record<string, unknown> = {
    file,
    group,
    index,
    event: hook.event.replace(/\B[A-Z]/g, '_$&').toLowerCase(),
    command: JSON.stringify(hook.text),
    timeout: hook.timeout,
  };
  return template.replace(/\{(\w+)\}/g, (_whole, name: string) => String(values[name]));
}

/** The hooks of this file that the agent will skip, since no person approved them as they are now. */
export async function unapprovedHooks(
  agent: HookAgent,
  file: string,
  hooks: readonly InstalledHook[],
): Promise<InstalledHook[]> {
  const approval = 'approval' in agent.hooks ? agent.hooks.approval : undefined;
  if (approval === undefined) return [];
  const { text } = await readSettings(join(userFolder(agent), approval.file));
  const tables = text.split(TABLE_START).filter((table) => !SWITCHED_OFF.test(table));
  return hooks.filter((hook) => {
    const key = fill(approval.key, file, hook);
    const hash = createHash('sha256')
      .update(fill(approval.hashed, file, hook))
      .digest('hex');
    return !tables.some((table) => table.includes(key) && table.includes(hash));
  });
}
