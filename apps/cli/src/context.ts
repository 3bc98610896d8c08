import type { Skin } from '@tidepet/dots';
import type { Codec } from '@tidepet/log';
import { PluginHost, type UsageOptions } from '@tidepet/runtime';
import { BUILT_IN_PLUGINS } from './builtInPlugins.js';
import { loadPlugin, type LoadedPlugin } from './config/loadPlugin.js';
import type { NotifyConfig } from './config/notifySettings.js';
import {
  mergeSettings,
  readFoundSettings,
  readTrustedConfigs,
  type Purpose,
} from './config/trust.js';
import { limitsOf, type LimitFlags } from './program/limitOptions.js';

export interface GlobalOptions {
  readonly plugin?: readonly string[];
  readonly config?: string;
}

/** The plugins and settings that every command works with. */
export interface Context {
  readonly host: PluginHost;
  /** The user's own plugins. */
  readonly loadedPlugins: readonly LoadedPlugin[];
  readonly notify: NotifyConfig | undefined;
  /** False if the config file says that agents' session files are not to be read. */
  readonly follow: boolean;
  readonly usageOptions: UsageOptions;
  /** By name; else the config file's; else the default. */
  codec(name?: string): Codec;
  skin(name?: string): Skin;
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
  const requests = [
    ...trusted.flatMap(({ plugins, directory }) =>
      plugins.map((specifier) => [specifier, directory] as const),
    ),
    ...(options.plugin ?? []).map((specifier) => [specifier, process.cwd()] as const),
  ];
  const loadedPlugins: LoadedPlugin[] = [];
  for (const [specifier, directory] of requests) {
    const loaded = await loadPlugin(specifier, directory);
    if (!loadedPlugins.some(({ url }) => url === loaded.url)) loadedPlugins.push(loaded);
  }
  const host = new PluginHost([...BUILT_IN_PLUGINS, ...loadedPlugins.map(({ plugin }) => plugin)]);
  const found = askedPath ? {} : await readFoundSettings(host, purposeOf(options, command));
  const config = mergeSettings([found, ...trusted.map(({ settings }) => settings)]);
  return {
    host,
    loadedPlugins,
    notify: config.notify,
    follow: config.follow ?? true,
    usageOptions: { usage: config.usage, prices: config.prices },
    codec: (name) => host.find('codecs', name ?? config.codec ?? 'protobuf'),
    skin: (name) => host.find('skins', name ?? config.skin ?? 'whale'),
  };
}
