import { PART_KINDS, PLUGIN_API_VERSION, type PartKind, type Plugin } from '@tidepet/runtime';
import { alignColumns, plainText } from '@tidepet/projections';
import type { Context } from '../context.js';
import { EXIT_FAILED } from '../io/exit.js';
import { print, printJson } from '../io/messages.js';
import { packsOnShelf } from '../skins/skinShelf.js';

type Listing = [key: string, names: string[]];

/** By the plugin's own keys. */
function partsOf(plugin: Plugin): Listing[] {
  const kinds = Object.keys(PART_KINDS) as PartKind[];
  return [
    ...kinds.map((kind): Listing => [kind, (plugin[kind] ?? []).map((part) => part.name)]),
    ['facts', (plugin.facts ?? []).map((fact) => fact.kind)],
    ['projections', (plugin.projections ?? []).map((projection) => projection.name)],
  ];
}

function headingOf(key: string): string {
  return key in PART_KINDS ? `${PART_KINDS[key as PartKind]}s:` : `${key}:`;
}

export async function listPlugins(
  { host, loadedPlugins, pluginFailures }: Context,
  { json }: { readonly json?: boolean },
): Promise<number> {
  const exitCode = pluginFailures.length > 0 ? EXIT_FAILED : 0;
  const originOf = (plugin: Plugin): string =>
    loadedPlugins.find((loaded) => loaded.plugin === plugin)?.url ?? 'built in';
  const packs = packsOnShelf(host);
  if (json) {
    const entries = host.plugins.map((plugin) => {
      const parts = Object.fromEntries(partsOf(plugin));
      return {
        name: plugin.name,
        from: originOf(plugin),
        ...parts,
        reacts: plugin.react !== undefined,
      };
    });
    const packEntries = packs.map(({ name, folder }) => {
      const parts = Object.fromEntries(partsOf({ name, apiVersion: PLUGIN_API_VERSION }));
      return { name, from: folder, ...parts, skins: [name], reacts: false };
    });
    await printJson([...entries, ...packEntries]);
    return exitCode;
  }
  const blocks = host.plugins.flatMap((plugin) => {
    const offered = partsOf(plugin).filter(([, names]) => names.length > 0);
    const rows = offered.map(([key, names]) => [' ', headingOf(key), plainText(names.join(', '))]);
    if (plugin.react) rows.push([' ', 'reacts:', 'to each live run']);
    return [plainText(`${plugin.name} (${originOf(plugin)})`), ...alignColumns(rows)];
  });
  if (!host.plugins.some(({ name }) => name === 'companion')) {
    blocks.push('companion (built in, and off: turn it on with --plugin tidepet/companion)');
  }
  if (packs.length > 0) {
    const rows = packs.map(({ name, folder }) => [' ', name, plainText(folder)]);
    blocks.push('Installed pet packs, for --skin', ...alignColumns(rows));
  }
  await print(`${blocks.join('\n')}\n`);
  return exitCode;
}
