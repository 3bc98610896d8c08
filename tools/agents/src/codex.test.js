import { codex } from './agents/codex.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { describeRecipes } from './recipes/describeRecipes.js';
describeScenarios(codex);
describeRecipes(codex);
