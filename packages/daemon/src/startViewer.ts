import { protobufCodec } from '@tidepet/codec-protobuf';
import type { PluginHost } from '@tidepet/runtime';
import {
  browserLink,
  startServer,
  type PetDirectory,
  type RunningServer,
  type ServerOptions,
} from '@tidepet/server';
import { newSecret } from './folder/secrets.js';

const LOOPBACK = '127.0.0.1';

/** What the daemon and a server that only shows pets have in common. */
export interface ViewingOptions {
  readonly plugins: PluginHost;
  readonly host?: string | undefined;
  readonly port?: number | undefined;
  readonly allowedHosts?: readonly string[] | undefined;
  /** The folder of the built browser UI. */
  readonly webRoot?: string | undefined;
  readonly selectedSkin?: string | undefined;
  readonly onFault?: ((error: unknown) => void) | undefined;
}

export function viewingOptions(
  options: ViewingOptions,
): Omit<ServerOptions, 'pets' | 'token' | 'ports'> {
  const { plugins, host = LOOPBACK, allowedHosts, webRoot, selectedSkin, onFault } = options;
  const parts = { codecs: plugins.all('codecs'), skins: plugins.all('skins') };
  return { ...parts, wireCodec: protobufCodec, host, allowedHosts, webRoot, selectedSkin, onFault };
}

/** Serves the UI for pets that are recorded elsewhere, under a token of its own. */
export async function startViewer(
  pets: PetDirectory,
  options: ViewingOptions,
): Promise<RunningServer & { readonly link: string }> {
  const token = newSecret();
  const ports = [options.port ?? 0];
  const server = await startServer({ ...viewingOptions(options), pets, token, ports });
  return { ...server, link: browserLink({ url: server.url, token }) };
}
