import { MAX_SPEED, MIN_SPEED } from '@tidepet/runtime';
import type { Command } from 'commander';
import { failOnOption, forceOption, lazily, skinOption, takingInput } from './shared.js';
import { numberBetween, parseTimeMs } from './values.js';

function playing(command: Command): Command {
  return command
    .option('--at <time>', 'start here, such as 90, 1:30 or 1h5m', parseTimeMs)
    .option('--speed <n>', 'times real time', numberBetween(MIN_SPEED, MAX_SPEED))
    .option('--skip-idle', 'jump over stretches with no signal')
    .option('--still', 'reduce motion: show each form without swimming')
    .option('--sound', 'play sound')
    .option('--volume <n>', 'from 0 to 1', numberBetween(0, 1))
    .option('--audio <name>', "a plugin's audio backend, in place of the system's player")
    .option('--renderer <name>', "a plugin's renderer, in place of the terminal player")
    .addOption(skinOption());
}

export function addViewCommands(program: Command): void {
  playing(program.command('demo'))
    .description('play a built-in synthetic run (the default)')
    .action(lazily(async () => (await import('../commands/play.js')).playDemo));

  playing(takingInput(program.command('play')))
    .description('play it in the terminal')
    .option('--follow', 'keep up with a log that is still being written')
    .action(lazily(async () => (await import('../commands/play.js')).playInput));

  takingInput(program.command('info'))
    .description("summarise it, or all the pets in a daemon's folder")
    .option('--json', 'print JSON')
    .addOption(failOnOption())
    .action(lazily(async () => (await import('../commands/info.js')).showInfo));

  takingInput(program.command('report'))
    .description("write a report of it, or of all the pets in a daemon's folder")
    .requiredOption('--out <file>', 'a .html or .md file; - prints Markdown')
    .addOption(skinOption())
    .addOption(failOnOption())
    .addOption(forceOption())
    .action(lazily(async () => (await import('../commands/report.js')).reportInput));
}
