import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptOf } from '../model/script.js';
import { startStandIn } from '../model/standIn.js';
import { runHeadless } from './headless.js';
import { runInteractive } from './interactive.js';
import { Sandbox } from './sandbox.js';
const ROUTES = ['stream', 'hooks', 'session', 'otlp'];
export function routesOf({ isInteractive }) {
    return ROUTES.filter((route) => route !== 'stream' || !isInteractive);
}
export async function connectModel(sandbox, agent, scenario, hasRules) {
    const model = await startStandIn(agent.wire, scriptOf(agent, scenario, sandbox.project));
    sandbox.apply(agent.setup({ modelUrl: model.url, project: sandbox.project }, hasRules));
    return model;
}
/** The main agent's file, which is the first that was made. */
export function sessionFileOf({ home }, agent) {
    const [first] = readdirSync(home, { recursive: true, encoding: 'utf8' })
        .filter((path) => agent.sessionFile.test(path))
        .map((path) => join(home, path))
        .sort((left, right) => statSync(left).birthtimeMs - statSync(right).birthtimeMs);
    if (first === undefined)
        throw new Error(`${agent.name} saved no session in ${home}.`);
    return first;
}
/** Hooks and OTLP get a daemon each, so that neither route can cover for the other. */
async function startDaemons(sandbox, agent) {
    const start = (route) => sandbox.tidepet('daemon', '--dir', `../${route}`, '--port=0', '--detach', '--print-env=plain');
    const [{ stdout }] = await Promise.all([start('otlp'), start('hooks')]);
    sandbox.addVariables(stdout);
    await sandbox.tidepet('hooks', 'install', agent.name, '--dir', '../hooks');
}
/** Runs a real agent once, and records it by every route. */
export async function runScenario(agent, scenario) {
    const sandbox = new Sandbox(`${agent.name}-${scenario.name}`);
    const model = await connectModel(sandbox, agent, scenario, true);
    try {
        await startDaemons(sandbox, agent);
        if (scenario.isInteractive)
            await runInteractive(sandbox, agent, scenario, model);
        const results = scenario.isInteractive ? [] : await runHeadless(sandbox, agent, scenario);
        return { sandbox, served: model.served, unserved: model.unserved(), results };
    }
    finally {
        model.close();
        writeFileSync(sandbox.path('truth.json'), JSON.stringify(model.served, undefined, 2));
        await sandbox.run('tidepet stop --dir ../hooks; tidepet stop --dir ../otlp');
    }
}
