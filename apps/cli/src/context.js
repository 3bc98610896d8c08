import { PluginHost } from '@tidepet/runtime';
import { BUILT_IN_PLUGINS } from './builtInPlugins.js';
import { loadPlugin } from './config/loadPlugin.js';
import { readConfig } from './config/readConfig.js';
export async function loadContext(options) {
    const config = await readConfig(options.config ?? process.env.TIDEPET_CONFIG);
    const requests = [
        ...config.plugins.map((specifier) => [specifier, config.directory]),
        ...(options.plugin ?? []).map((specifier) => [specifier, process.cwd()]),
    ];
    const loadedPlugins = [];
    for (const [specifier, directory] of requests) {
        const loaded = await loadPlugin(specifier, directory);
        if (!loadedPlugins.some(({ url }) => url === loaded.url))
            loadedPlugins.push(loaded);
    }
    const host = new PluginHost([...BUILT_IN_PLUGINS, ...loadedPlugins.map(({ plugin }) => plugin)]);
    return {
        host,
        loadedPlugins,
        codec: (name) => host.find('codecs', name ?? config.codec ?? 'protobuf'),
        skin: (name) => host.find('skins', name ?? config.skin ?? 'whale'),
    };
}
