import { existsSync } from 'node:fs';
import { daemonPaths } from '@tidepet/daemon/internal';
import { settingsPath } from '../hooks/agents.js';
import { installedHooks, isOverTimeLimit } from '../hooks/editHooks.js';
import { atFile, readSettings } from '../hooks/settingsFile.js';
import { unapprovedHooks } from './approval.js';
import { failedFinding } from './finding.js';
async function hooksIn(path) {
    return atFile(await readSettings(path), installedHooks);
}
function faultOf(agent, hooks, paths) {
    const commands = hooks.map(({ command }) => command);
    const lost = commands
        .flatMap(({ node, script }) => [node, script])
        .find((file) => !existsSync(file));
    if (lost !== undefined)
        return `They run ${lost}, which is no longer there.`;
    const folders = commands.map(({ directory }) => daemonPaths(directory).directory);
    const other = folders.find((folder) => folder !== paths.directory);
    if (other !== undefined)
        return `They report to another folder, ${other}.`;
    const slow = hooks.find((hook) => isOverTimeLimit(hook, agent.hooks));
    if (slow !== undefined)
        return `The timeout for ${slow.event} is over ${agent.title}'s limit.`;
    const missing = agent.hooks.events.filter((name) => !hooks.some(({ event }) => event === name));
    return missing.length > 0 ? `There is none for ${missing.join(', ')}.` : undefined;
}
export async function checkHooks(agent, paths) {
    const check = `${agent.title} hooks`;
    const remedy = `Run \`tidepet hooks install ${agent.name}\`, with any --dir that the daemon has.`;
    try {
        const own = await hooksIn(settingsPath(agent, false));
        const file = settingsPath(agent, own.length === 0);
        const hooks = own.length > 0 ? own : await hooksIn(file);
        if (hooks.length === 0) {
            return { finding: { check, result: 'warning', detail: 'They are not installed.', remedy } };
        }
        const fault = faultOf(agent, hooks, paths);
        if (fault !== undefined)
            return { finding: { check, result: 'failed', detail: fault, remedy } };
        const { length } = await unapprovedHooks(agent, file, hooks);
        if (length > 0) {
            const detail = `${length} of the ${hooks.length} in ${file} are not trusted, so they record nothing.`;
            return { finding: { check, result: 'warning', detail, remedy: agent.hooks.afterwards } };
        }
        const finding = { check, result: 'ok', detail: `They are installed in ${file}.` };
        return { finding, command: own[0]?.command };
    }
    catch (error) {
        return { finding: failedFinding(check, error) };
    }
}
