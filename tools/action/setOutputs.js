import { appendFileSync } from 'node:fs';

/** Gives a step's outputs to the runner. What is not known is left empty. */
export function setOutputs(outputs) {
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value ?? ''}\n`);
  appendFileSync(process.env.GITHUB_OUTPUT, lines.join(''));
}
