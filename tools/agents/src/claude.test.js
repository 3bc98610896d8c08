import { claude } from './agents/claude.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { describeRecipes } from './recipes/describeRecipes.js';
describeScenarios(claude);
describeRecipes(claude);
