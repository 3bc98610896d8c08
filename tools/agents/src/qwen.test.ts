import { qwen } from './agents/qwen.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { SCENARIOS } from './scenarios.js';

describeScenarios(
  qwen,
  SCENARIOS.filter(({ name }) => name === 'task'),
);
