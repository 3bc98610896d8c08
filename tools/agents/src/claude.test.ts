import { claude } from './agents/claude.js';
import { describeScenarios } from './checks/describeScenarios.js';

describeScenarios(claude);
