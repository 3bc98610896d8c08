import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord, Source } from '@tidepet/plugin-api';
import { decodeOtlpRequest } from '@tidepet/sources';

/** An exporter sends a batch about this long after its last item. */
const EXPORT_DELAY_MS = 1000;
/** The captures name their session files below a home of this form. */
const CAPTURED_HOME = /\/srv\/demo\/runs\/[^/"]+\/home/g;

export type Route = 'hooks' | 'otlp' | 'session';

/** A request to the daemon, or a line that the agent adds to a file. */
export type Step = { readonly atMs: number; readonly route: Route } & (
  | { readonly source: Source; readonly parts: readonly RunRecord[] }
  | { readonly path: string; readonly line: string }
);

/** One real run, as the daemon would get it. */
export interface Script {
  readonly name: string;
  readonly steps: readonly Step[];
  /** Strings of the run that must never be stored. */
  readonly canaries: readonly string[];
}

interface Capture {
  readonly agent: string;
  readonly folder: string;
  readonly files: readonly string[];
  readonly sources: readonly Source[];
  readonly home: string;
}

function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split('\n');
}

function hookSteps({ agent, folder, files, sources, home }: Capture): Step[] {
  const source = sources.find(({ name }) => name === `${agent}-hooks`);
  if (source === undefined || !files.includes('hooks.jsonl')) return [];
  const arrivals = linesOf(join(folder, 'hooks-arrival.txt'));
  return linesOf(join(folder, 'hooks.jsonl')).map((line, index) => {
    const record: unknown = JSON.parse(line.replace(CAPTURED_HOME, home));
    const parts = source.splitRuns?.(record) ?? [];
    return { atMs: parseInt(arrivals[index] ?? ''), route: 'hooks', source, parts };
  });
}

function otlpSteps({ folder, files, sources }: Capture): Step[] {
  const source = sources.find(({ name }) => name === 'otlp-json');
  if (source === undefined) return [];
  const requests = files.filter((file) => /^otlp.*(traces|logs)/.test(file));
  return requests.flatMap((file): Step[] => {
    const encoding = file.endsWith('.pb') ? 'protobuf' : 'json';
    const request = decodeOtlpRequest(readFileSync(join(folder, file)), encoding);
    const parts = source.splitRuns?.(request) ?? [];
    const items = parts.flatMap(({ record }) => (record as { items: { endMs?: number }[] }).items);
    const atMs = Math.ceil(Math.max(...items.map(({ endMs = 0 }) => endMs))) + EXPORT_DELAY_MS;
    return items.length === 0 ? [] : [{ atMs, route: 'otlp', source, parts }];
  });
}

/** A line is written at the latest time that it, or any line before it, holds. */
function sessionSteps({ agent, folder, files, sources, home }: Capture): Step[] {
  const profile = sources.find((source) => source.agent?.name === agent)?.agent;
  if (profile?.sessionFolder === undefined) return [];
  const root = join(home, profile.folder, profile.sessionFolder);
  const stampsOf = (line: string): number[] =>
    [...line.matchAll(/"timestamp":"([^"]+)"/g)].map(([, text = '']) => Date.parse(text));
  return files
    .filter((file) => /^session\/.*\.jsonl$/.test(file))
    .flatMap((file) => {
      const lines = linesOf(join(folder, file));
      const path = join(root, file.slice('session/'.length));
      let atMs = lines.flatMap(stampsOf)[0] ?? 0;
      return lines.map((line): Step => {
        atMs = Math.max(atMs, ...stampsOf(line));
        return { atMs, route: 'session', path, line };
      });
    });
}

/** Every run in the folder of captures that reports to a daemon. Its files go below `home`. */
export function readScripts(captures: string, sources: readonly Source[], home: string): Script[] {
  const releases = readdirSync(captures).filter((name) => name.includes('-'));
  return releases.sort().flatMap((release) =>
    readdirSync(join(captures, release))
      .sort()
      .flatMap((scenario) => {
        const folder = join(captures, release, scenario);
        const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
        const capture = { agent: release.split('-')[0] ?? '', folder, files, sources, home };
        const steps = [sessionSteps, hookSteps, otlpSteps].flatMap((read) => read(capture));
        const truth = readFileSync(join(folder, 'truth.json'), 'utf8');
        const { canaries } = JSON.parse(truth) as Pick<Script, 'canaries'>;
        steps.sort((left, right) => left.atMs - right.atMs);
        return [{ name: `${release}/${scenario}`, steps, canaries }];
      }),
  );
}
