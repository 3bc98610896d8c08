import { plugin as audio } from '@tidepet/audio/node';
import { plugin as codecJson } from '@tidepet/codec-json';
import { plugin as codecMsgpack } from '@tidepet/codec-msgpack';
import { plugin as codecProtobuf } from '@tidepet/codec-protobuf';
import { whale } from '@tidepet/dots';
import { plugin as renderTerminal } from '@tidepet/render-terminal';
import { PLUGIN_API_VERSION } from '@tidepet/runtime';
import { plugin as sources } from '@tidepet/sources';
import { plugin as storeFile } from '@tidepet/store-file';
import { plugin as storeNats } from '@tidepet/store-nats';
export const BUILT_IN_PLUGINS = [
    sources,
    codecProtobuf,
    codecMsgpack,
    codecJson,
    storeFile,
    storeNats,
    renderTerminal,
    audio,
    { name: 'whale', apiVersion: PLUGIN_API_VERSION, skins: [whale] },
];
