import { codex } from './agents/codex.js';
import { describeScenarios } from './checks/describeScenarios.js';

describeScenarios(codex);
