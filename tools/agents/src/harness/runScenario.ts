import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PetStatus } from '@tidepet/projections';
import type { CommandResult } from '@tidepet/test-support';
import type { Agent } from '../agents/agent.js';
import { scriptOf, type Line } from '../model/script.js';
import { startStandIn, type Served, type StandIn } from '../model/standIn.js';
import type { Scenario } from '../scenario.js';
import { awaitPhase, petsOf, startDaemons, stopDaemons } from './daemons.js';
import { runHeadless } from './headless.js';
import { runInteractive } from './interactive.js';
import { Sandbox } from './sandbox.js';

const ROUTES = ['stream', 'hooks', 'session', 'otlp'] as const;
export type Route = (typeof ROUTES)[number];

export interface AgentRun {
  /** Each route has a folder there, under its own name. */
  readonly sandbox: Sandbox;
  readonly served: readonly Served[];
  readonly unserved: readonly Line[];
  /** One for each run of the command. An interactive run has none. */
  readonly results: readonly CommandResult[];
  /** What the daemon that had every route listed, once the agent had gone. */
  readonly lastPets: readonly PetStatus[];
}

export function routesOf({ lacksOtlp }: Agent, { isInteractive }: Scenario): Route[] {
  const lacked = [isInteractive && 'stream', lacksOtlp && 'otlp'];
  return ROUTES.filter((route) => !lacked.includes(route));
}

export async function connectModel(
  sandbox: Sandbox,
  agent: Agent,
  scenario: Scenario,
  hasRules: boolean,
): Promise<StandIn> {
  const model = await startStandIn(agent.wire, scriptOf(agent, scenario, sandbox.project));
  sandbox.apply(agent.setup({ modelUrl: model.url, project: sandbox.project }, hasRules));
  return model;
}

/** The oldest comes first. */
export function sessionFilesOf({ home }: Sandbox, agent: Agent): string[] {
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => agent.sessionFile.test(path))
    .map((path) => join(home, path))
    .sort((left, right) => statSync(left).birthtimeMs - statSync(right).birthtimeMs);
}

/** The main agent's file, which is the first that was made. */
export function sessionFileOf(sandbox: Sandbox, agent: Agent): string {
  const [first] = sessionFilesOf(sandbox, agent);
  if (first === undefined) throw new Error(`${agent.name} saved no session in ${sandbox.home}.`);
  return first;
}

/** Runs a real agent once, and records it by every route. */
export async function runScenario(agent: Agent, scenario: Scenario): Promise<AgentRun> {
  const sandbox = new Sandbox(`${agent.name}-${scenario.name}`);
  const model = await connectModel(sandbox, agent, scenario, true);
  let closeTees: (() => void) | undefined;
  try {
    closeTees = await startDaemons(sandbox, agent);
    if (scenario.isInteractive) await runInteractive(sandbox, agent, scenario, model);
    const results = scenario.isInteractive ? [] : await runHeadless(sandbox, agent, scenario);
    await awaitPhase(sandbox, 'mixed', 'the exit', /ended/);
    const lastPets = await petsOf(sandbox, 'mixed');
    return { sandbox, served: model.served, unserved: model.unserved(), results, lastPets };
  } finally {
    model.close();
    writeFileSync(sandbox.path('truth.json'), JSON.stringify(model.served, undefined, 2));
    closeTees?.();
    await stopDaemons(sandbox);
  }
}
