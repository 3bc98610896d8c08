import { alignColumns, PART_KINDS, plainText, type PartKind, type Plugin } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { print, printJson } from '../io/messages.js';

function partsOf(plugin: Plugin): [kind: PartKind, names: string[]][] {
  const kinds = Object.keys(PART_KINDS) as PartKind[];
  return kinds.map((kind) => [kind, (plugin[kind] ?? []).map((part) => part.name)]);
}

export async function listPlugins(
  { host, loadedPlugins }: Context,
  { json }: { readonly json?: boolean },
): Promise<undefined> {
  const originOf = (plugin: Plugin): string =>
    loadedPlugins.find((loaded) => loaded.plugin === plugin)?.url ?? 'built in';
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
