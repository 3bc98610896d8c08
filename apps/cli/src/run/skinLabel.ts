import { basename } from 'node:path';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';
import type { Labels } from '../labels.js';

/** Enough to see the agent behind a launcher, as in `npx -y claude`. */
const LEADING_WORDS = 3;

/** The label by which the log remembers its skin. A skin that cannot be had never stops a run. */
export async function skinLabel(
  { skins }: Context,
  command: readonly string[],
  asked: string | undefined,
): Promise<Labels> {
  const project = basename(process.cwd());
  const ruled = command
    .slice(0, LEADING_WORDS)
    .map((word) => skins.choiceFor({ project, agent: basename(word) }));
  const choice = asked ?? ruled.find(Boolean) ?? skins.usualChoice;
  const skin = choice === undefined ? undefined : await skins.load(choice).catch(warn);
  return skin ? { skin: skin.name } : {};
}
