import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { isRecord, PetError, textEncodingOf } from '@tidepet/core';
import { describeSystemError } from '../io/fileError.js';
import { warn } from '../io/messages.js';

const CONFIG_FILE = 'tidepet.config.json';
const KEYS = ['$schema', 'plugins', 'codec', 'skin'];

export interface Config {
  /** Plugins are found from here. */
  readonly directory: string;
  readonly plugins: readonly string[];
  readonly codec?: string | undefined;
  readonly skin?: string | undefined;
}

function invalidConfig(file: string, check: string): PetError {
  return new PetError({
    code: 'invalid-config',
    message: 'The config file cannot be used.',
    place: { file },
    check,
    remedy: 'Write it as { "plugins": ["./my-plugin.js"], "codec": "NAME", "skin": "NAME" }.',
  });
}

function faultOf(value: unknown): string | undefined {
  if (!isRecord(value)) return 'It must hold a JSON object.';
  const unknownKey = Object.keys(value).find((key) => !KEYS.includes(key));
  if (unknownKey !== undefined) return `${JSON.stringify(unknownKey)} is not a setting.`;
  const { plugins = [], codec = '', skin = '' } = value;
  if (typeof codec !== 'string' || typeof skin !== 'string') return 'codec and skin must be names.';
  const isList = Array.isArray(plugins) && plugins.every((plugin) => typeof plugin === 'string');
  return isList ? undefined : 'plugins must be a list of paths or package names.';
}

async function parseConfig(file: string): Promise<Config> {
  let value: unknown;
  try {
    const bytes = await readFile(file);
    value = JSON.parse(new TextDecoder(textEncodingOf(bytes)).decode(bytes));
  } catch (error) {
    throw invalidConfig(file, describeSystemError(error));
  }
  const fault = faultOf(value);
  if (fault !== undefined) throw invalidConfig(file, fault);
  return { plugins: [], ...(value as Partial<Config>), directory: dirname(resolve(file)) };
}

/** A checkout is not trusted merely because a command runs in it. */
async function readFoundConfig(): Promise<Config | undefined> {
  if (!existsSync(CONFIG_FILE)) return undefined;
  const config = await parseConfig(CONFIG_FILE);
  if (config.plugins.length === 0) return config;
  throw new PetError({
    code: 'config-not-trusted',
    message: `${CONFIG_FILE} names plugins, and was not asked for, so it is ignored.`,
    remedy: `To run their code, pass --config ${CONFIG_FILE}, or set TIDEPET_CONFIG.`,
  });
}

export async function readConfig(askedPath: string | undefined): Promise<Config> {
  if (askedPath) return parseConfig(askedPath);
  const found = await readFoundConfig().catch((error) => warn(error));
  return found ?? { directory: process.cwd(), plugins: [] };
}
