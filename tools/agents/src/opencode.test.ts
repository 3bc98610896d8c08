import { opencode } from './agents/opencode.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { SCENARIOS } from './scenarios.js';

describeScenarios(
  opencode,
  SCENARIOS.filter(({ name }) => name === 'task'),
);
