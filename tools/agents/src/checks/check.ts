import type { Summary } from '@tidepet/runtime';
import type { Agent } from '../agents/agent.js';
import type { AgentRun, Route } from '../harness/runScenario.js';
import type { Scenario } from '../scenario.js';

/** What one route made of a run. A stream has a log for each turn, and any other route has one. */
export interface Recorded {
  readonly logs: readonly string[];
  /** What `tidepet info --json` says of each log. */
  readonly summaries: readonly Summary[];
}

/** One agent in one scenario. The run is made once, before all the tests of its checks. */
export interface Subject {
  readonly agent: Agent;
  readonly scenario: Scenario;
  /** The routes that this agent has in this scenario. */
  readonly routes: readonly Route[];
  /** Call it inside a test. */
  readonly run: () => AgentRun;
  /** Call it inside a test. A route is read only once, however many checks ask for it. */
  readonly recorded: (route: Route) => Promise<Recorded>;
}

/** Declares tests of a run. It declares none for a scenario that it has nothing to say of. */
export type Check = (subject: Subject) => void;
