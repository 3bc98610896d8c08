import { CommanderError } from 'commander';
import { prepareExit } from './io/beforeExit.js';
import { EXIT_FAILED, EXIT_USAGE } from './io/exit.js';
import { sayError } from './io/messages.js';
import { createProgram, withDefaultCommand } from './program/program.js';

/** How long a plugin's own timer or socket may keep a finished command alive. */
const LINGER_MS = 1000;

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  sayError(error);
  const code = (error as { code?: unknown } | null)?.code;
  return code === 'bad-usage' || code === 'unknown-part' ? EXIT_USAGE : EXIT_FAILED;
}

async function main(): Promise<void> {
  const program = createProgram();
  await program.parseAsync(withDefaultCommand(program, process.argv.slice(2)), { from: 'user' });
}

// A write that fails is reported to its own caller; a closed standard error has nobody to tell.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

void main()
  .catch((error) => (process.exitCode = exitCodeOf(error)))
  .then(prepareExit)
  .then((hasPlugins) => hasPlugins && setTimeout(() => process.exit(), LINGER_MS).unref());
