import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { plugin } from '@tidepet/sources';
import { temporaryDirectory } from '@tidepet/test-support';
import { agentProfilesOf } from '../follow/agentFolders.js';
import { findHookSwitch } from './hookSwitches.js';

const OFF = '{ "disableAllHooks": true } // for now';
const ON = '{ "disableAllHooks": false }';
const GEMINI_OFF = '\uFEFF{ "hooksConfig": { "enabled": false } }';

/** The files lie in `user`, `project` and `system`, which stand for the agent's three folders. */
function switchOf(name, files, env = {}) {
  const root = temporaryDirectory();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const agent = {
    ...agentProfilesOf(plugin.sources).find((profile) => profile.name === name),
    folder: 'user',
    projectFolder: join(root, 'project'),
    systemFolders: { [process.platform]: join(root, 'system') },
  };
  return findHookSwitch(agent, { file: '/ours', command: 'our hook' }, { HOME: root, ...env });
}

test.each([
  ['claude', 'user/settings.json', OFF],
  ['claude', 'project/settings.json', OFF],
  ['claude', 'project/settings.local.json', OFF],
  ['claude', 'system/managed-settings.json', '{ "allowManagedHooksOnly": true }'],
  ['claude', 'system/managed-settings.d/10-hooks.json', OFF],
  ['codex', 'user/config.toml', '[features]\nhooks = false\n'],
  ['codex', 'project/config.toml', 'features = { codex_hooks = false }\n'],
  ['codex', 'system/requirements.toml', 'allow_managed_hooks_only = true\n'],
  ['gemini', 'system/system-defaults.json', GEMINI_OFF],
  ['gemini', 'project/settings.json', GEMINI_OFF],
  ['gemini', 'user/settings.json', '{ "hooksConfig": { "disabled": ["our hook"] } }'],
  ['qwen', 'system/settings.json', OFF],
  ['copilot', 'user/settings.json', OFF],
  ['copilot', 'project/copilot/settings.local.json', OFF],
  ['pi', 'user/settings.json', '{ "extensions": ["-extensions/tidepet.js"] }'],
])("%s's hooks are switched off in %s", async (name, path, text) => {
  expect(await switchOf(name, { [path]: text })).toContain(path);
});

test('a variable switches them off only while it is true', async () => {
  expect(await switchOf('opencode', {}, { OPENCODE_PURE: '1' })).toContain('OPENCODE_PURE');
  expect(await switchOf('opencode', {}, { OPENCODE_PURE: '0' })).toBeUndefined();
});

test.each([
  ['claude', { 'user/settings.json': OFF, 'project/settings.local.json': ON }],
  ['claude', { 'user/settings.json': '{ "allowManagedHooksOnly": true }' }],
  ['codex', { 'user/config.toml': '[features]\n# hooks = false\n[other]\nhooks = false\n' }],
  ['gemini', { 'user/settings.json': '{ "hooksConfig": { "disabled": ["lint"] } }' }],
])("%s's hooks still run with %j", async (name, files) => {
  expect(await switchOf(name, files)).toBeUndefined();
});
