import { InvalidArgumentError, type Command } from 'commander';
import { REPORT_NAME_ADVICE, reportFormatOf } from '../report/reportFormat.js';
import { takingLimits } from './limitOptions.js';
import { notifyAfterOption, notifying } from './notifyOptions.js';
import {
  codecOption,
  forceOption,
  labelOption,
  lazily,
  noFollowOption,
  takingInput,
  skinOption,
} from './shared.js';
import { parseTimeMs } from './values.js';

/** Checked before the agent starts, and not after its hour of work. */
function reportPath(path: string): string {
  if (reportFormatOf(path) !== undefined) return path;
  throw new InvalidArgumentError(REPORT_NAME_ADVICE);
}

export function addRecordCommands(program: Command): void {
  const run = program
    .command('run')
    .description("record an agent's JSON output while passing it through")
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the agent and its arguments')
    .option(
      '--out <log>',
      'the new log, a folder or nats://HOST:PORT/PET; if it exists, a numbered sibling is written (default: a temporary folder)',
    )
    .option('--report <file>', 'also write a report: .html or .md', reportPath)
    .addOption(skinOption())
    .option('--progress', 'print each notable step on standard error, with no prompt or code')
    .option('--from <format>', 'read it as this format (default: recognised by content)')
    .addOption(noFollowOption())
    .option('--spool <dir>', 'with a server: keep the local copy in this folder')
    .option(
      '--ship-wait <time>',
      'with a server: how long to wait for it at exit (default: 10s, if it has ever answered)',
      parseTimeMs,
    )
    .addOption(codecOption())
    .addOption(labelOption());
  notifying(run).addOption(notifyAfterOption());
  takingLimits(run, 'stop it').action(
    async (command: string[], _options: unknown, self: Command) => {
      // It loads the plugins itself, since not even their faults may fail the command.
      const { runAgent } = await import('../commands/run.js');
      await runAgent(command, self.optsWithGlobals());
    },
  );

  takingInput(program.command('import'))
    .description('record a file into a new log')
    .requiredOption('--out <log>', 'the new log')
    .addOption(codecOption())
    .addOption(labelOption())
    .option('--ci-labels', 'label it with this CI job, as run does')
    .addOption(forceOption())
    .action(lazily(async () => (await import('../commands/import.js')).importInput));
}
