import { CommanderError } from 'commander';
import { EXIT_FAILED, EXIT_USAGE } from './io/exit.js';
import { sayError } from './io/messages.js';
import { createProgram, withDefaultCommand } from './program/program.js';
function exitCodeOf(error) {
    if (error instanceof CommanderError)
        return error.exitCode === 0 ? 0 : EXIT_USAGE;
    sayError(error);
    const code = error?.code;
    return code === 'bad-usage' || code === 'unknown-part' ? EXIT_USAGE : EXIT_FAILED;
}
// A write that fails is reported to its own caller; a closed standard error has nobody to tell.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);
try {
    const program = createProgram();
    await program.parseAsync(withDefaultCommand(program, process.argv.slice(2)), { from: 'user' });
}
catch (error) {
    process.exitCode = exitCodeOf(error);
}
