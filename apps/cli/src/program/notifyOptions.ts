import { InvalidArgumentError, Option, type Command } from 'commander';
import { isWebhookUrl, WEBHOOK_ADVICE } from '../config/webhookUrl.js';
import { parseTimeMs } from './values.js';

function webhookUrl(text: string): string {
  if (isWebhookUrl(text)) return text;
  throw new InvalidArgumentError(WEBHOOK_ADVICE);
}

/** Adds the flags that say where alerts go. */
export function notifying(command: Command): Command {
  return command
    .option('--notify-command <command>', 'run this for each alert, with JSON on standard input')
    .option('--notify-webhook <url>', 'post each alert here, as JSON', webhookUrl)
    .option('--notify-project', "send the webhook the project's name too");
}

export function notifyAfterOption(): Option {
  const description = 'alert at the end of a turn that took this long (default: 30s)';
  return new Option('--notify-after <time>', description).argParser(parseTimeMs);
}
