import { gemini } from './agents/gemini.js';
import { describeScenarios } from './checks/describeScenarios.js';
import { describeRecipes } from './recipes/describeRecipes.js';
describeScenarios(gemini);
describeRecipes(gemini);
