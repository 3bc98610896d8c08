import { Command } from 'commander';
import { UsageError } from '../io/exit.js';
import { addDaemonCommands } from './daemonCommands.js';
import { addHistoryCommands } from './historyCommands.js';
import { addLogCommands } from './logCommands.js';
import { addRecordCommands } from './recordCommands.js';
import { lazily } from './shared.js';
import { collect } from './values.js';
import { addViewCommands } from './viewCommands.js';

/** The build puts the package's version here. */
declare const TIDEPET_VERSION: string;

const VERSION_FLAGS = ['-V', '--version'];
const OWN_FLAGS = ['-h', '--help', ...VERSION_FLAGS];

export function createProgram(): Command {
  const program = new Command('tidepet')
    .description('A whale of dots that shows what a coding agent is doing, and records that work.')
    .version(TIDEPET_VERSION)
    .option('--plugin <path-or-package>', 'load a plugin; repeat it for more', collect)
    .option('--config <file>', 'use this tidepet.config.json, and load its plugins')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run it with --help for its usage.')
    .exitOverride();
  addRecordCommands(program.commandsGroup('Record:'));
  addViewCommands(program.commandsGroup('Watch and report:'));
  addHistoryCommands(program.commandsGroup('Many runs:'));
  addDaemonCommands(program.commandsGroup('The daemon and the browser:'));
  addLogCommands(program.commandsGroup('Look after logs:'));
  program
    .commandsGroup('More:')
    .helpCommand(true)
    .command('plugins')
    .description('list the plugins that are loaded, and what each offers')
    .option('--json', 'print JSON')
    .action(lazily(async () => (await import('../commands/plugins.js')).listPlugins));
  return program;
}

/** With nothing but flags, `tidepet` plays the demo. */
export function withDefaultCommand(program: Command, args: readonly string[]): string[] {
  const words = args.filter(
    (_, index) => !['--plugin', '--config'].includes(args[index - 1] ?? ''),
  );
  const names = [...program.commands.map((command) => command.name()), 'help', ...OWN_FLAGS];
  const [first = '-'] = words.filter((word) => !/^--(plugin|config)(=|$)/.test(word));
  if (
    first === 'run' &&
    !args.includes('--') &&
    words.some((word) => VERSION_FLAGS.includes(word))
  ) {
    throw new UsageError(
      "That flag would be taken as Tidepet's own.",
      'Put -- before the command.',
    );
  }
  const isBare = first.startsWith('-') && !words.some((word) => names.includes(word));
  return isBare ? ['demo', ...args] : [...args];
}
