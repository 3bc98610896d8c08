import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PLACE = /^(.+):(\d+)\r?\n.*\r?\n *\^*\r?$/m;
const TIMEOUT_MS = 10_000;

/**
 * Node tells where an ES module's syntax is wrong only as it dies of that, so another Node imports
 * the module. All modules are parsed before any runs, and the first to run ends that process.
 */
function crashReport(url: string): string {
  const script = `import 'data:text/javascript,process.exit()'; import ${JSON.stringify(url)};`;
  const args = ['--input-type=module', '--eval', script];
  return spawnSync(process.execPath, args, { encoding: 'utf8', timeout: TIMEOUT_MS }).stderr ?? '';
}

/** The file and line of a syntax error in a module, or in one that it imports. */
export function syntaxErrorPlace(error: unknown, url: string): { file?: string; line?: number } {
  if (!(error instanceof SyntaxError)) return {};
  const [, file, line] = PLACE.exec(error.stack ?? '') ?? PLACE.exec(crashReport(url)) ?? [];
  if (file === undefined) return {};
  return { file: file.startsWith('file:') ? fileURLToPath(file) : file, line: Number(line) };
}
