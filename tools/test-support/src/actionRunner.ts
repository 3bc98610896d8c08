import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { ROOT } from './paths.js';

type Values = Record<string, string>;

interface Step {
  readonly id?: string;
  readonly if?: string;
  readonly run?: string;
  readonly env?: Values;
  readonly with?: Values;
  readonly 'working-directory'?: string;
}

interface Action {
  readonly inputs: Record<string, { default?: string }>;
  readonly outputs: Record<string, { value: string }>;
  readonly runs: { readonly steps: readonly Step[] };
}

export interface ActionJob {
  readonly workspace: string;
  /** It must have PATH and RUNNER_TEMP. The action's additions to PATH are left in it. */
  readonly env: Values;
  readonly onStep?: (process: ChildProcess) => void;
}

export interface ActionResult {
  /** That of the first step that failed. */
  code: number;
  console: string;
  summary: string;
  outputs: Values;
  /** What each `uses` step was given. None is run, since that would need the network. */
  readonly uploads: Values[];
}

/** `NAME=VALUE`, or `NAME<<END` and the lines up to `END`. */
const OUTPUT = /^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm;
const ACTION_PATH = join(ROOT, 'tools/action');

export function readAction(): Action {
  return parse(readFileSync(join(ACTION_PATH, 'action.yml'), 'utf8')) as Action;
}

/** Spares a job the install, as if it had used the action before. */
export function skipActionInstall(runnerTemp: string): void {
  const copy = join(runnerTemp, 'tidepet-action/source');
  mkdirSync(dirname(copy), { recursive: true });
  if (!existsSync(copy)) symlinkSync(ROOT, copy);
}

function mapValues<Value>(record: Record<string, Value>, map: (value: Value) => string): Values {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}

/** Runs our composite action's steps as GitHub's runner is documented to. */
export async function runAction(given: Values, job: ActionJob): Promise<ActionResult> {
  const action = readAction();
  const result: ActionResult = { code: 0, console: '', summary: '', outputs: {}, uploads: [] };
  const context = new Map<string, string>();
  for (const [name, input] of Object.entries(action.inputs)) {
    context.set(`inputs.${name}`, String(given[name] ?? input.default ?? ''));
  }

  // On strings, the operators that the action uses mean the same in JavaScript.
  function evaluate(expression: string): unknown {
    const valueOf = (path: string): string => JSON.stringify(context.get(path) ?? '');
    const script = expression.replace(/\b(inputs|steps)\.[\w.-]+/g, valueOf);
    return runInNewContext(script, { always: () => true });
  }
  const expand = (template: string): string =>
    template.replace(/\$\{\{(.*?)\}\}/g, (_, expression: string) => String(evaluate(expression)));

  async function runScript(step: Step, script: string): Promise<void> {
    const folder = mkdtempSync(join(job.env.RUNNER_TEMP ?? '', 'step-'));
    const names = {
      GITHUB_OUTPUT: 'output',
      GITHUB_PATH: 'path',
      GITHUB_STEP_SUMMARY: 'summary.md',
    };
    const files = mapValues(names, (name) => join(folder, name));
    const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
    for (const file of Object.values(files)) writeFileSync(file, '');
    writeFileSync(join(folder, 'script.sh'), expand(script));
    const bash = ['--noprofile', '--norc', '-eo', 'pipefail', join(folder, 'script.sh')];
    const child = spawn('bash', bash, {
      cwd: resolve(job.workspace, expand(step['working-directory'] ?? '.')),
      env: {
        ...job.env,
        ...files,
        GITHUB_ACTION_PATH: ACTION_PATH,
        ...mapValues(step.env ?? {}, expand),
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    job.onStep?.(child);
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    result.console += stdout + stderr;
    result.summary += read(names.GITHUB_STEP_SUMMARY);
    result.code ||= child.exitCode ?? 1;
    for (const [, name, line, , lines] of read(names.GITHUB_OUTPUT).matchAll(OUTPUT)) {
      context.set(`steps.${step.id}.outputs.${name}`, line ?? lines ?? '');
    }
    const added = read(names.GITHUB_PATH).split('\n').filter(Boolean);
    job.env.PATH = [...added, job.env.PATH].join(delimiter);
  }

  for (const step of action.runs.steps) {
    const condition = step.if ?? 'true';
    if ((result.code !== 0 && !condition.includes('always()')) || !evaluate(condition)) continue;
    if (step.run === undefined) result.uploads.push(mapValues(step.with ?? {}, expand));
    else await runScript(step, step.run);
  }
  result.outputs = mapValues(action.outputs, ({ value }) => expand(value));
  return result;
}
