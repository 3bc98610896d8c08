import { copilot } from './agents/copilot.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { SCENARIOS } from './scenarios.js';

describeScenarios(
  copilot,
  SCENARIOS.filter(({ name }) => name === 'task'),
);
