import { gemini } from './agents/gemini.js';
import { describeScenarios } from './checks/describeScenarios.js';

describeScenarios(gemini);
