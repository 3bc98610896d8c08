import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
/** Several sources may share one profile. */
export function agentProfiles(host) {
    return [...new Set(host.all('sources').flatMap(({ agent }) => agent ?? []))];
}
export function hookAgents(host) {
    return agentProfiles(host).filter((agent) => agent.hooks !== undefined);
}
function movedFolder({ home }) {
    const moved = home && process.env[home.variable];
    return moved ? resolve(moved, home.inside ?? '') : undefined;
}
export function userFolder(agent) {
    return movedFolder(agent) ?? resolve(homedir(), agent.folder);
}
export function settingsPath(agent, isProject) {
    if (isProject)
        return resolve(agent.folder, agent.hooks.projectFile);
    return join(userFolder(agent), agent.hooks.userFile);
}
/** Those that this user has set up. With none, as in a CI job that installs its agent later, all. */
export function agentsInUse(host) {
    const agents = hookAgents(host);
    const found = agents.filter((agent) => movedFolder(agent) || existsSync(userFolder(agent)));
    return found.length > 0 ? found : agents;
}
