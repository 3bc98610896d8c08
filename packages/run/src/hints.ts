import { basename } from 'node:path';
import { PetError } from '@tidepet/core';
import type { Source } from '@tidepet/plugin-api';

/** The commands that make these programs print a stream. */
function commandsOf(programs: readonly string[], sources: readonly Source[]): string[] {
  const commands = sources.flatMap(({ command }) => command ?? []);
  return commands.filter((command) => programs.includes(command.split(' ')[0] ?? ''));
}

/** True for a known agent that has not been asked for JSON, and so will print none. */
export function lacksJsonFlag(command: readonly string[], sources: readonly Source[]): boolean {
  const [program = '', ...args] = command;
  const asksForJson = args.some((word) => /(^|[-=])json$/.test(word));
  return commandsOf([basename(program)], sources).length > 0 && !asksForJson;
}

export function nothingRecognised(
  command: readonly string[],
  sources: readonly Source[],
): PetError {
  // The agent may follow a launcher, such as npx, and be named by its package.
  const programs = command.slice(0, 3).map((word) => basename(word).replace(/\W.*/, ''));
  const named = commandsOf(programs, sources);
  const usages = named.length > 0 ? named : sources.flatMap((source) => source.command ?? []);
  return new PetError({
    code: 'nothing-recognised',
    message: "Nothing in the command's output was recognised, so its log is empty.",
    remedy: `Make the agent print JSON lines:${usages.map((usage) => `\n    ${usage}`).join('')}`,
  });
}
