import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSharedJson, sharedPath } from './paths.js';

interface Counts {
  readonly toolCalls: number;
  readonly failed: number;
  readonly declined: number;
}

/** What the stand-in model's script did in one run. */
interface Truth {
  readonly all: Counts;
  readonly mainOnly: Counts;
  readonly subagents: number;
  readonly canaries: readonly string[];
}

export interface Capture {
  /** Such as `a`, `kill` or `tui`. */
  readonly scenario: string;
  readonly truth: Truth;
  /** The full paths of its files whose place in its folder matches, in order of name. */
  paths(pattern: RegExp): string[];
}

interface Case {
  readonly name: string;
  readonly path: string;
  /** Values of the summary. */
  readonly expected: Record<string, unknown>;
}

function captureIn(folder: string, scenario: string): Capture {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return {
    scenario,
    truth: JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')) as Truth,
    paths: (pattern) =>
      names.filter((name) => pattern.test(name)).map((name) => join(folder, name)),
  };
}

/** The real runs of one agent, such as `codex`. Call it inside `describeNeeding(['../shared'])`. */
export function capturesOf(agent: string): Capture[] {
  const releases = readdirSync(sharedPath('captures')).filter((name) =>
    name.startsWith(`${agent}-`),
  );
  return releases.flatMap((release) => {
    const folder = sharedPath('captures', release);
    return readdirSync(folder).map((scenario) => captureIn(join(folder, scenario), scenario));
  });
}

/** The small labelled inputs whose names match. */
export function casesNamed(pattern: RegExp): Case[] {
  type Label = { input: string; expect: Case['expected'] };
  const labels = readSharedJson('cases/expected.json') as Record<string, Label>;
  return Object.entries(labels)
    .filter(([name]) => pattern.test(name))
    .map(([name, label]) => ({
      name,
      path: sharedPath('cases', label.input),
      expected: label.expect,
    }));
}

/** The truth's counts, under the names that a summary has for them. */
export function summaryCounts({ toolCalls, failed, declined }: Counts): Record<string, number> {
  return { toolCalls, failedToolCalls: failed, declinedToolCalls: declined };
}

/** The canaries that got into a log, a report or any other JSON value. */
export function leakedCanaries({ truth }: Capture, stored: unknown): string[] {
  const text = JSON.stringify(stored);
  return truth.canaries.filter((canary) => text.includes(canary));
}
