import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { plainText } from '@tidepet/runtime';
import { agentsInUse, hookAgents, settingsPath } from '../hooks/agents.js';
import { editHooks } from '../hooks/editHooks.js';
import { formatHookCommand, ownHookCommand } from '../hooks/hookCommand.js';
import { atFile, readSettings, writeSettings } from '../hooks/settingsFile.js';
import { UsageError } from '../io/exit.js';
import { print, say } from '../io/messages.js';
const SIGNS = { added: '+', removed: '-' };
/** By its name, or by its title, as in `claude-code`. */
function agentNamed({ host }, name) {
    const agents = hookAgents(host);
    const agent = agents.find((known) => [known.name, known.title.toLowerCase().replaceAll(' ', '-')].includes(name));
    if (agent !== undefined)
        return agent;
    const names = agents.map((known) => known.name).join(' or ');
    throw new UsageError(`There are no hooks for ${name}.`, `Choose ${names}.`);
}
/** With no command, the plan is to remove the hooks. */
async function planFor(agent, flags, command) {
    const file = await readSettings(settingsPath(agent, flags.project === true));
    const wanted = command === undefined ? { events: [] } : agent.hooks;
    return { agent, file, ...atFile(file, (text) => editHooks(text, wanted, command ?? '')) };
}
function changeLines(changes) {
    const eventsByLine = new Map();
    for (const { kind, command, event } of changes) {
        const line = `  ${SIGNS[kind]} ${command}`;
        eventsByLine.set(line, [...(eventsByLine.get(line) ?? []), event]);
    }
    return [...eventsByLine].flatMap(([line, events]) => [line, `    on ${events.join(', ')}`]);
}
/** True if it changed the file. */
async function carryOut({ agent, file, text, changes }, flags) {
    const lines = changes.length > 0 ? changeLines(changes) : ['  Nothing to change.'];
    await print(`${[`${agent.title}: ${file.path}`, ...lines].map(plainText).join('\n')}\n`);
    if (changes.length === 0)
        return false;
    if (flags.dryRun) {
        say('Nothing was written, since this is a dry run.');
        return false;
    }
    const backup = await writeSettings(file, text);
    if (backup !== undefined)
        say(`The file as it was: ${backup}`);
    return true;
}
export async function installHooks(context, name, flags) {
    const agents = name === undefined ? agentsInUse(context.host) : [agentNamed(context, name)];
    const directory = flags.dir === undefined ? undefined : resolve(flags.dir);
    // Every file is read before any is written, so that a refusal changes nothing.
    const plans = await Promise.all(agents.map((agent) => planFor(agent, flags, formatHookCommand(ownHookCommand(agent.name, directory)))));
    for (const plan of plans)
        if (await carryOut(plan, flags))
            say(plan.agent.hooks.afterwards);
    if (!flags.dryRun)
        say('With `tidepet daemon --detach` running, check with `tidepet doctor`.');
}
export async function uninstallHooks(context, name, flags) {
    const agents = name === undefined ? hookAgents(context.host) : [agentNamed(context, name)];
    const plans = await Promise.all(agents.map((agent) => planFor(agent, flags)));
    for (const plan of plans)
        await carryOut(plan, flags);
}
/** The command's entry takes `hook` itself, unless another flag comes before it. */
export function sendHook() {
    const hook = createRequire(import.meta.url)('./hook.cjs');
    hook.runHook(process.argv.slice(2));
}
