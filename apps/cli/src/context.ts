import type { Skin } from '@tidepet/dots';
import type { Codec } from '@tidepet/log';
import { PluginHost, type UsageOptions } from '@tidepet/runtime';
import { BUILT_IN_PLUGINS } from './builtInPlugins.js';
import { loadPlugin, type LoadedPlugin } from './config/loadPlugin.js';
import type { NotifyConfig } from './config/notifySettings.js';
import { readConfig } from './config/readConfig.js';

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

export async function loadContext(options: GlobalOptions): Promise<Context> {
  const config = await readConfig(options.config ?? process.env.TIDEPET_CONFIG);
  const requests = [
    ...config.plugins.map((specifier) => [specifier, config.directory] as const),
    ...(options.plugin ?? []).map((specifier) => [specifier, process.cwd()] as const),
  ];
  const loadedPlugins: LoadedPlugin[] = [];
  for (const [specifier, directory] of requests) {
    const loaded = await loadPlugin(specifier, directory);
    if (!loadedPlugins.some(({ url }) => url === loaded.url)) loadedPlugins.push(loaded);
  }
  const host = new PluginHost([...BUILT_IN_PLUGINS, ...loadedPlugins.map(({ plugin }) => plugin)]);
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
