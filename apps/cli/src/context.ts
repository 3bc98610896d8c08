import type { PetError } from '@tidepet/core';
import type { Codec } from '@tidepet/log';
import { PluginHost, type UsageOptions } from '@tidepet/runtime';
import { builtInPlugins } from './builtInPlugins.js';
import type { LoadedPlugin } from './config/loadPlugin.js';
import { loadPlugins, loadWarnings } from './config/loadPlugins.js';
import type { NotifyConfig } from './config/notifySettings.js';
import {
  mergeSettings,
  readFoundSettings,
  readTrustedConfigs,
  type Purpose,
} from './config/trust.js';
import { beforeExit } from './io/beforeExit.js';
import { warn } from './io/messages.js';
import { isPackPath } from './config/skinSettings.js';
import { limitsOf, type LimitFlags } from './program/limitOptions.js';
import { hasSkin, SkinShelf } from './skins/skinShelf.js';

export interface GlobalOptions {
  readonly plugin?: readonly string[];
  readonly config?: string;
}

/** The plugins and settings that every command works with. */
export interface Context {
  readonly host: PluginHost;
  /** The user's own plugins. */
  readonly loadedPlugins: readonly LoadedPlugin[];
  /** Why the others could not be loaded. The user has been warned of each. */
  readonly pluginFailures: readonly PetError[];
  readonly notify: NotifyConfig | undefined;
  /** False if the config file says that agents' session files are not to be read. */
  readonly follow: boolean;
  readonly usageOptions: UsageOptions;
  /** By name; else the config file's; else the default. */
  codec(name?: string): Codec;
  readonly skins: SkinShelf;
}

type CommandFlags = GlobalOptions & LimitFlags & { readonly failOn?: unknown };

/** Any other command is taken to write a log. */
const SHOWING_COMMANDS = ['info', 'report', 'runs', 'compare', 'play', 'render', 'status', 'ui'];

function purposeOf(flags: CommandFlags, command: string): Purpose {
  const checks = [flags.failOn, ...Object.values({ ...limitsOf(flags) })];
  if (checks.some((check) => check !== undefined)) return 'enforce';
  return SHOWING_COMMANDS.includes(command) ? 'show' : 'record';
}

export async function loadContext(options: CommandFlags, command = ''): Promise<Context> {
  const askedPath = options.config ?? process.env.TIDEPET_CONFIG;
  const trusted = await readTrustedConfigs(askedPath);
  const plugins = (options.plugin ?? []).map((specifier) => ({ specifier }));
  const { loaded, failures } = await loadPlugins([...trusted, { plugins, directory: '.' }]);
  const own = loaded.map(({ plugin }) => plugin);
  const hasFailures = failures.length > 0;
  if (own.length > 0 || hasFailures) beforeExit(new PluginHost(own).hold(warn));
  for (const warning of loadWarnings(failures)) warn(warning);
  // Only a trusted file can say what counts as a test, since a gate rests on that.
  const { commands } = mergeSettings(trusted.map(({ settings }) => settings));
  const host = new PluginHost([...builtInPlugins(commands), ...own]);
  const purpose = purposeOf(options, command);
  const found = askedPath ? {} : await readFoundSettings({ host, hasFailures }, purpose);
  const config = mergeSettings([found, ...trusted.map(({ settings }) => settings)]);
  // The whale can stand in for the skin of a plugin that failed. Nothing stands in for a codec.
  const isSkinLost = hasFailures && !isPackPath(config.skin ?? '') && !hasSkin(host, config.skin);
  return {
    host,
    loadedPlugins: loaded,
    pluginFailures: failures,
    notify: config.notify,
    follow: config.follow ?? true,
    usageOptions: { usage: config.usage, prices: config.prices },
    codec: (name) => host.find('codecs', name ?? config.codec ?? 'protobuf'),
    skins: new SkinShelf(host, isSkinLost ? { skins: config.skins } : config),
  };
}
