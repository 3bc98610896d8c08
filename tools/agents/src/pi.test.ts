import { pi } from './agents/pi.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { SCENARIOS } from './scenarios.js';

const [steps] = SCENARIOS.find(({ name }) => name === 'task').turns;

// pi has no subagents.
describeScenarios(pi, [{ name: 'task', turns: [steps.filter(({ tool }) => tool !== 'subagent')] }]);
