import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { AgentProfile, Source } from '@tidepet/plugin-api';

/** Several sources may share one profile. */
export function agentProfilesOf(sources: readonly Source[]): AgentProfile[] {
  return [...new Set(sources.flatMap(({ agent }) => agent ?? []))];
}

/** A source is its agent's by its name, as `claude-hooks` is, unless it has the profile itself. */
export function isSourceOf(agent: AgentProfile, source: Source): boolean {
  return source.agent ? source.agent === agent : source.name.startsWith(`${agent.name}-`);
}

export function movedFolder({ home }: AgentProfile, env = process.env): string | undefined {
  const moved = home && env[home.variable];
  return moved ? resolve(moved, home.inside ?? '') : undefined;
}

export function userFolder(agent: AgentProfile, env = process.env): string {
  return movedFolder(agent, env) ?? resolve(env.HOME || homedir(), agent.folder);
}
