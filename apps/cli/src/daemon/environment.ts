import { fstatSync, statSync } from 'node:fs';
import type { DaemonAddress } from '@tidepet/daemon';
import { shellWord } from '@tidepet/machine/shellWord';
import type { AgentProfile } from '@tidepet/plugin-api';

export type EnvironmentFormat = 'sh' | 'plain';

const SIGNALS = ['traces', 'logs', 'metrics'];

function exporterVariables(prefix: string, url: string, token: string): Record<string, string> {
  return {
    [`${prefix}_ENDPOINT`]: url,
    [`${prefix}_PROTOCOL`]: 'http/protobuf',
    [`${prefix}_HEADERS`]: `Authorization=Bearer%20${token}`,
  };
}

/** GitHub would take `export` for a part of each name, and say nothing. */
function isWritingGitHubEnv(): boolean {
  const file = statSync(process.env.GITHUB_ENV ?? '', { throwIfNoEntry: false });
  const output = fstatSync(process.stdout.fd);
  return file?.ino === output.ino && file.dev === output.dev;
}

export function environmentText(
  { url, token }: DaemonAddress,
  agents: readonly AgentProfile[],
  format: EnvironmentFormat,
): string {
  const switches = agents
    .flatMap(({ otlpVariables = {} }) => Object.entries(otlpVariables))
    .map(([name, value]) => [name, value.replaceAll('{url}', url)] as const);
  // A signal's own variables outrank the general ones, so one that was left as it is would send the
  // token to another collector. All are set, since a container may have some that this shell lacks.
  const bySignal = SIGNALS.flatMap((signal) => {
    const prefix = `OTEL_EXPORTER_OTLP_${signal.toUpperCase()}`;
    return Object.entries(exporterVariables(prefix, `${url}/v1/${signal}`, token));
  });
  const variables = Object.entries({
    TIDEPET_URL: url,
    TIDEPET_TOKEN: token,
    ...exporterVariables('OTEL_EXPORTER_OTLP', url, token),
    ...Object.fromEntries(bySignal),
    ...Object.fromEntries(switches),
  });
  const isPlain = format === 'plain' || isWritingGitHubEnv();
  return variables
    .map(([name, value]) =>
      isPlain ? `${name}=${value}\n` : `export ${name}=${shellWord(value)}\n`,
    )
    .join('');
}
