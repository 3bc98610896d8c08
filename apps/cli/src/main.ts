import { CommanderError } from 'commander';
import { EXIT_FAILED, EXIT_USAGE } from './io/exit.js';
import { sayError } from './io/messages.js';
import { createProgram, withDefaultCommand } from './program/program.js';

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

main().catch((error) => (process.exitCode = exitCodeOf(error)));
