import { alignColumns, PART_KINDS, plainText } from '@tidepet/runtime';
import { print, printJson } from '../io/messages.js';
function partsOf(plugin) {
    const kinds = Object.keys(PART_KINDS);
    return kinds.map((kind) => [kind, (plugin[kind] ?? []).map((part) => part.name)]);
}
export async function listPlugins({ host, loadedPlugins }, { json }) {
    const originOf = (plugin) => loadedPlugins.find((loaded) => loaded.plugin === plugin)?.url ?? 'built in';
    if (json) {
        const entries = host.plugins.map((plugin) => {
            return { name: plugin.name, from: originOf(plugin), ...Object.fromEntries(partsOf(plugin)) };
        });
        await printJson(entries);
        return;
    }
    const blocks = host.plugins.flatMap((plugin) => {
        const offered = partsOf(plugin).filter(([, names]) => names.length > 0);
        const rows = offered.map(([kind, names]) => [' ', `${PART_KINDS[kind]}s:`, names.join(', ')]);
        return [plainText(`${plugin.name} (${originOf(plugin)})`), ...alignColumns(rows)];
    });
    await print(`${blocks.join('\n')}\n`);
}
