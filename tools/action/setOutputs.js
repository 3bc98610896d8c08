import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';

/** Gives a step's outputs to the runner. What is not known is left empty. */
export function setOutputs(outputs) {
  const lines = Object.entries(outputs).map(([name, value]) => {
    const text = String(value ?? '');
    const end = randomUUID();
    return text.includes('\n') ? `${name}<<${end}\n${text}\n${end}\n` : `${name}=${text}\n`;
  });
  appendFileSync(process.env.GITHUB_OUTPUT, lines.join(''));
}
