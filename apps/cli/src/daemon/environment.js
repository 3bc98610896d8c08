import { fstatSync, statSync } from 'node:fs';
import { shellWord } from '../io/messages.js';
/** GitHub would take `export` for a part of each name, and say nothing. */
function isWritingGitHubEnv() {
    const file = statSync(process.env.GITHUB_ENV ?? '', { throwIfNoEntry: false });
    const output = fstatSync(process.stdout.fd);
    return file?.ino === output.ino && file.dev === output.dev;
}
export function environmentText({ url, token }, agents, format) {
    const switches = agents
        .flatMap(({ otlpVariables = {} }) => Object.entries(otlpVariables))
        .map(([name, value]) => [name, value.replaceAll('{url}', url)]);
    const variables = Object.entries({
        TIDEPET_URL: url,
        TIDEPET_TOKEN: token,
        OTEL_EXPORTER_OTLP_ENDPOINT: url,
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
        OTEL_EXPORTER_OTLP_HEADERS: `Authorization=Bearer%20${token}`,
        ...Object.fromEntries(switches),
    });
    const isPlain = format === 'plain' || isWritingGitHubEnv();
    return variables
        .map(([name, value]) => isPlain ? `${name}=${value}\n` : `export ${name}=${shellWord(value)}\n`)
        .join('');
}
