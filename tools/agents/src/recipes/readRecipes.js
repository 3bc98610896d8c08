import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@tidepet/test-support';
import { parse } from 'yaml';
const PAGES = ['docs/ci.md', 'docs/daemon.md'];
const HEADING_OR_BLOCK = /^#+ ([^\n]*)|^```(sh|yaml)\n(.*?)^```/gms;
/** A recipe may offer a line for each agent, to choose from. */
const AGENT_LINE = /(?:^\s*|-- )(claude|codex|gemini) (?:-p|exec) /;
function isOffline(command) {
    return !command.includes('npm install');
}
function gitHubScripts(steps) {
    return steps.flatMap(({ run }) => run ?? []).filter(isOffline);
}
function gitLabScripts(job) {
    const { variables = {}, before_script = [], script, after_script = [] } = job;
    const exports = Object.entries(variables).map(([name, value]) => `export ${name}="${value}"`);
    const shells = [[...before_script, ...script], after_script];
    return shells.map((commands) => [...exports, ...commands.filter(isOffline)].join('\n'));
}
function scriptsOf(language, text) {
    if (language === 'sh')
        return [text];
    const workflow = parse(text);
    if (Array.isArray(workflow))
        return gitHubScripts(workflow);
    if (!('jobs' in workflow))
        return Object.values(workflow).flatMap(gitLabScripts);
    const jobs = Object.values(workflow.jobs);
    return jobs.flatMap(({ steps }) => gitHubScripts(steps));
}
function withoutOtherAgents(script, agent) {
    const lines = script.split('\n');
    return lines.filter((line) => (AGENT_LINE.exec(line)?.[1] ?? agent) === agent).join('\n');
}
export function recipesFor(agent) {
    const recipes = [];
    for (const page of PAGES) {
        let section = '';
        const parts = readFileSync(join(ROOT, page), 'utf8').matchAll(HEADING_OR_BLOCK);
        for (const [, heading, language, text] of parts) {
            section = heading ?? section;
            if (language === undefined || text === undefined)
                continue;
            const scripts = scriptsOf(language, text).map((script) => withoutOtherAgents(script, agent));
            const hasAgent = scripts.some((script) => new RegExp(AGENT_LINE, 'm').test(script));
            if (hasAgent)
                recipes.push({ title: `${page}, ${section}`, scripts });
        }
    }
    return recipes;
}
