import { plugin as codecJson } from '@tidepet/codec-json';
import { plugin as codecMsgpack } from '@tidepet/codec-msgpack';
import { plugin as codecProtobuf } from '@tidepet/codec-protobuf';
import { describeError, type PetError } from '@tidepet/core';
import { PluginHost, type Plugin } from '@tidepet/plugin-api';
import { plugin as sources } from '@tidepet/sources';
import { plugin as storeFile } from '@tidepet/store-file';

/** The built-in sources, codecs and file store, then these. One of the same name replaces a default. */
export function hostWithDefaults(plugins: readonly Plugin[] = []): PluginHost {
  const given = new PluginHost(plugins).plugins;
  const defaults = [sources, codecProtobuf, codecMsgpack, codecJson, storeFile];
  const kept = defaults.filter(({ name }) => !given.some((plugin) => plugin.name === name));
  return new PluginHost([...kept, ...given]);
}

export function printWarning(warning: PetError): void {
  console.warn(`tidepet: warning: ${describeError(warning)}`);
}
