import { createRequire } from 'node:module';
import { join } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { hostWithDefaults } from '@tidepet/node/internal';
import { browserLink, startServer, } from '@tidepet/server';
import { newSecret } from './folder/secrets.js';
const LOOPBACK = '127.0.0.1';
export function viewingOptions(options) {
    const { host = LOOPBACK, allowedHosts, allowedOrigins, selectedSkin } = options;
    const plugins = hostWithDefaults(options.plugins);
    const manifest = createRequire(import.meta.url).resolve('tidepet/package.json');
    return {
        host,
        allowedHosts,
        allowedOrigins,
        codecs: plugins.all('codecs'),
        wireCodec: protobufCodec,
        projections: plugins.projections,
        skins: plugins.all('skins'),
        selectedSkin,
        webRoot: join(manifest, '../dist/web'),
        onFault: options.onFault ?? console.error,
    };
}
/** Serves the UI for pets that are recorded elsewhere, under a token of its own. */
export async function startViewer(pets, options) {
    const token = newSecret();
    const ports = [options.port ?? 0];
    const server = await startServer({ ...viewingOptions(options), pets, token, ports });
    return { ...server, link: browserLink({ url: server.url, token }) };
}
