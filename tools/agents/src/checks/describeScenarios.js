import { beforeAll, describe } from '@jest/globals';
import { routesOf, runScenario } from '../harness/runScenario.js';
import { SCENARIOS } from '../scenarios.js';
import { checkCounts } from './counts.js';
import { checkDoctor } from './doctor.js';
import { checkOutput } from './output.js';
import { checkPrivacy } from './privacy.js';
import { recordedBy } from './recorded.js';
import { checkScript } from './script.js';
/** A run takes far longer than a check, so every check shares it. */
const CHECKS = [
    checkScript,
    checkOutput,
    checkCounts,
    checkPrivacy,
    // This one changes the agent's hooks, so it comes last.
    checkDoctor,
];
function describeScenario(agent, scenario) {
    const byRoute = new Map();
    let run;
    function recorded(route) {
        const reading = byRoute.get(route) ?? recordedBy(run.sandbox, agent, route);
        byRoute.set(route, reading);
        return reading;
    }
    beforeAll(async () => {
        run = await runScenario(agent, scenario);
    });
    const routes = routesOf(scenario);
    for (const check of CHECKS)
        check({ agent, scenario, routes, run: () => run, recorded });
}
export function describeScenarios(agent, scenarios = SCENARIOS) {
    for (const scenario of scenarios) {
        describe(`${agent.name} ${scenario.name}`, () => describeScenario(agent, scenario));
    }
}
