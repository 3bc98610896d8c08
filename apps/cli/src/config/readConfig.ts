import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { ACTIVITIES, isRecord, PetError, textEncodingOf } from '@tidepet/core';
import { describeSystemError } from '@tidepet/machine';
import type { UsageOptions } from '@tidepet/runtime';
import type { OwnCommands } from '@tidepet/sources';
import type { ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import type { PluginList } from './loadPlugins.js';
import { NOTIFY_SCHEMA, type NotifyConfig } from './notifySettings.js';
import { SKIN_RULES_SCHEMA, withAbsolutePacks, type SkinSettings } from './skinSettings.js';
import { USAGE_SETTINGS } from './usageSettings.js';

const NOT_A_NAME = 'codec and skin must be names.';
const NOT_A_LIST = 'plugins must be a list of paths or package names, or of [name, {options}].';

const OPTIONS = v.custom<Record<string, unknown>>(isRecord, NOT_A_LIST);
const PLUGIN_ENTRY = v.union(
  [v.string(NOT_A_LIST), v.strictTuple([v.string(NOT_A_LIST), v.optional(OPTIONS)], NOT_A_LIST)],
  NOT_A_LIST,
);
const NOT_COMMANDS = `commands must give each command one or a list of: ${ACTIVITIES.join(', ')}.`;
const ACTIVITY = v.picklist(ACTIVITIES, NOT_COMMANDS);
const COMMANDS = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, NOT_COMMANDS),
  v.record(v.string(), v.union([ACTIVITY, v.array(ACTIVITY, NOT_COMMANDS)], NOT_COMMANDS)),
);

/** Each rule has a message of ours, since valibot's own would quote the value. */
const SETTINGS = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'It must hold a JSON object.'),
  v.strictObject(
    {
      $schema: v.optional(v.unknown()),
      plugins: v.optional(v.array(PLUGIN_ENTRY, NOT_A_LIST), []),
      codec: v.optional(v.string(NOT_A_NAME)),
      skin: v.optional(v.string(NOT_A_NAME)),
      skins: v.optional(SKIN_RULES_SCHEMA),
      follow: v.optional(v.boolean('follow must be true or false.')),
      commands: v.optional(COMMANDS),
      notify: v.optional(NOTIFY_SCHEMA),
      ...USAGE_SETTINGS,
    },
    (issue) => `${JSON.stringify(issue.input)} is not a setting.`,
  ),
);

export interface Settings extends UsageOptions, SkinSettings {
  readonly codec?: string | undefined;
  readonly follow?: boolean | undefined;
  readonly commands?: OwnCommands | undefined;
  readonly notify?: NotifyConfig | undefined;
}

export interface Config extends PluginList {
  readonly settings: Settings;
}

function invalidConfig(file: string, check: string): PetError {
  return new PetError({
    code: 'invalid-config',
    message: 'The config file cannot be used.',
    place: { file },
    check,
    remedy:
      'Correct it. It is a JSON object, with no comments, of plugins, codec, skin, skins, follow, commands, notify, usage and prices.',
  });
}

/** The error of `JSON.parse` gives no line, and quotes the text, which may hold a webhook's secret. */
async function describeSyntaxError(text: string): Promise<string> {
  const { parse } = await import('jsonc-parser');
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const line = text.slice(0, errors[0]?.offset).split('\n').length;
  return `It is not valid JSON at line ${line}.`;
}

async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch((error) => {
    throw invalidConfig(file, describeSystemError(error));
  });
  const text = new TextDecoder(textEncodingOf(bytes)).decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw invalidConfig(file, await describeSyntaxError(text));
  }
}

export async function readConfig(file: string): Promise<Config> {
  const value = await readJson(file);
  const settings = v.safeParse(SETTINGS, value);
  if (!settings.success) throw invalidConfig(file, settings.issues[0].message);
  const { plugins, ...rest } = settings.output;
  delete rest.$schema;
  const entries = plugins.map((entry) => {
    const [specifier, options] = typeof entry === 'string' ? [entry] : entry;
    return { specifier, options };
  });
  const directory = dirname(resolve(file));
  return {
    plugins: entries,
    settings: { ...rest, ...withAbsolutePacks(rest, directory) },
    directory,
  };
}
