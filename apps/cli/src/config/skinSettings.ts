import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as v from 'valibot';

const NOT_RULES = 'skins may hold projects and agents, each an object of names and their skins.';
const rules = v.optional(v.record(v.string(), v.string(NOT_RULES), NOT_RULES));

export const SKIN_RULES_SCHEMA = v.strictObject({ projects: rules, agents: rules }, NOT_RULES);

type Rules = Readonly<Record<string, string>> | undefined;

export interface SkinSettings {
  readonly skin?: string | undefined;
  readonly skins?: { readonly projects?: Rules; readonly agents?: Rules } | undefined;
}

export function isPackPath(choice: string): boolean {
  return /[\\/]|^\.|\.zip$/i.test(choice);
}

/** A pack's path in a config file leads from that file's folder, or from `~`. */
export function withAbsolutePacks({ skin, skins }: SkinSettings, directory: string): SkinSettings {
  const located = (choice: string): string =>
    isPackPath(choice) ? resolve(directory, choice.replace(/^~(?=\/)/, homedir)) : choice;
  const allLocated = (named: Rules = {}): Rules =>
    Object.fromEntries(Object.entries(named).map(([name, choice]) => [name, located(choice)]));
  return {
    ...(skin !== undefined && { skin: located(skin) }),
    ...(skins && {
      skins: { projects: allLocated(skins.projects), agents: allLocated(skins.agents) },
    }),
  };
}
