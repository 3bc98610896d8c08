import { basename } from 'node:path';
import { PetError } from '@tidepet/core';

const AGENT_COMMANDS = {
  claude: 'claude -p --output-format stream-json --verbose',
  codex: 'codex exec --json',
  gemini: 'gemini --output-format stream-json',
  codewhale: 'codewhale exec --auto --output-format stream-json',
};

/** True for a known agent that has not been asked for JSON, and so will print none. */
export function lacksJsonFlag([program = '', ...args]: readonly string[]): boolean {
  const asksForJson = args.some((word) => /(^--json|stream-json)$/.test(word));
  return Object.hasOwn(AGENT_COMMANDS, basename(program)) && !asksForJson;
}

export function nothingRecognised(command: readonly string[]): PetError {
  // The agent may follow a launcher, such as npx.
  const programs = command.slice(0, 3).map((word) => basename(word));
  const entries = Object.entries(AGENT_COMMANDS);
  const named = entries.filter(([agent]) => programs.some((word) => word.startsWith(agent)));
  const usages = (named.length > 0 ? named : entries).map(([, usage]) => `\n    ${usage}`);
  return new PetError({
    code: 'nothing-recognised',
    message: "Nothing in the command's output was recognised, so its log is empty.",
    remedy: `Make the agent print JSON lines:${usages.join('')}`,
  });
}
