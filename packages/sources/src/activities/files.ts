import type { Redirection } from 'unbash';
import type { Program } from './classify.js';
import { SCRATCH_PATH, WRITES_A_FILE, type Kind } from './programTable.js';

const WRITES = /^(?:>|>>|>\||&>|&>>)$/;
const NAMES_ITS_FILES = /^(?:mv|rm|rmdir|touch|tee|truncate)$/;
const NAMES_ITS_TARGET = /^(?:cp|ln)$/;
const RUNS_INLINE_CODE = /^(?:python|py|node|tsx|bun|deno|ruby|php)$/;
/** What these print is a log, wherever it is kept. */
const LOGGING_KINDS = new Set<Kind>(['test', 'lint', 'format', 'build', 'install']);
const MAX_PATH_UNITS = 1024;

/** The files that take a command's standard output. */
export function writtenFiles(redirects: readonly Redirection[]): string[] {
  return redirects.flatMap((redirect) => {
    if (redirect.type !== 'Redirect' || !WRITES.test(redirect.operator)) return [];
    const { descriptor, target } = redirect;
    const isOutput =
      descriptor === undefined || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
    return isOutput && target ? [target.value] : [];
  });
}

function hasProjectFile(paths: readonly string[]): boolean {
  return paths.some((path) => !SCRATCH_PATH.test(path.slice(0, MAX_PATH_UNITS)));
}

function editsInline({ name, args }: Program, redirects: readonly Redirection[]): boolean {
  if (name === 'find') return /-exec(?:dir)? (?:rm|mv|sed -i|perl -p?i)/.test(args.join(' '));
  if (!RUNS_INLINE_CODE.test(name)) return false;
  const bodies = redirects.flatMap((redirect) =>
    redirect.type === 'HereDoc' ? redirect.body.text : [],
  );
  return [...args, ...bodies].some((code) => WRITES_A_FILE.test(code));
}

/** A program's kinds, given the files that it names and the kinds of what is piped into it. */
export function fileKinds(
  program: Program,
  redirects: readonly Redirection[],
  piped: readonly Kind[] | undefined,
): readonly Kind[] {
  const { name, args, kinds, isMany } = program;
  const isLog = [...kinds, ...(piped ?? [])].some((kind) => LOGGING_KINDS.has(kind));
  const operands = args.filter((arg) => !arg.startsWith('-'));
  if (kinds[0] === 'edit') {
    if (name === 'tee' && isLog) return [];
    if (NAMES_ITS_FILES.test(name) && !isMany) return hasProjectFile(operands) ? kinds : [];
    return !NAMES_ITS_TARGET.test(name) || hasProjectFile(operands.slice(-1)) ? kinds : [];
  }
  const isLooking = kinds[0] === 'read' || kinds[0] === 'search';
  const isFilter = (piped !== undefined && !isMany) || (name === 'cat' && operands.length === 0);
  const own = isLooking && isFilter ? [] : kinds;
  const writes = !isLog && hasProjectFile(writtenFiles(redirects));
  return writes || editsInline(program, redirects) ? [...own, 'edit'] : own;
}
