import { plugin as audio } from '@tidepet/audio/node';
import { plugin as codecJson } from '@tidepet/codec-json';
import { plugin as codecMsgpack } from '@tidepet/codec-msgpack';
import { plugin as codecProtobuf } from '@tidepet/codec-protobuf';
import { whale } from '@tidepet/dots';
import { plugin as renderTerminal } from '@tidepet/render-terminal';
import { PLUGIN_API_VERSION, type Plugin } from '@tidepet/runtime';
import { plugin as sources, sourcesPlugin, type OwnCommands } from '@tidepet/sources';
import { plugin as storeFile } from '@tidepet/store-file';
import { plugin as storeNats } from '@tidepet/store-nats';

const OTHER_PLUGINS: readonly Plugin[] = [
  codecProtobuf,
  codecMsgpack,
  codecJson,
  storeFile,
  storeNats,
  renderTerminal,
  audio,
  { name: 'whale', apiVersion: PLUGIN_API_VERSION, skins: [whale] },
];

/** A history keeps what the plain sources have read, so they are replaced only for a user's commands. */
export function builtInPlugins(commands: OwnCommands | undefined): Plugin[] {
  return [commands === undefined ? sources : sourcesPlugin(commands), ...OTHER_PLUGINS];
}
