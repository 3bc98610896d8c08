import { unescape } from 'node:querystring';
import { UsageError } from '../io/exit.js';

const TRACES_PATH = '/v1/traces';
/** The variable for traces comes last, and so wins. */
const HEADER_VARIABLES = ['OTEL_EXPORTER_OTLP_HEADERS', 'OTEL_EXPORTER_OTLP_TRACES_HEADERS'];

export interface OtlpTarget {
  readonly url: URL;
  /** Without the query, which may hold a key. */
  readonly shownUrl: string;
  readonly headers: Headers;
}

function originOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  return new URL(address).origin.replace(/\/\/localhost(?=:|$)/, '//127.0.0.1');
}

/** `daemon --print-env` puts the daemon's token among the headers, and it is for the daemon alone. */
function withheldToken(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const daemonUrl = env.TIDEPET_URL ?? '';
  return originOf(url.href) === originOf(daemonUrl) ? undefined : env.TIDEPET_TOKEN;
}

function addHeaders(headers: Headers, variable: string, pairs: readonly string[]): void {
  for (const pair of pairs.filter((part) => part.trim() !== '')) {
    const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    try {
      headers.set(name.trim(), unescape(value.trim()));
    } catch {
      // The library's message would quote the value, which is a secret.
      throw new UsageError(`${variable} is not valid.`, 'Write it as name=value,name=value.');
    }
  }
}

export function otlpTarget(address: string, env: NodeJS.ProcessEnv): OtlpTarget {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url === undefined || url.username !== '' || url.password !== '') {
    const remedy = 'Give http://HOST:4318, and put credentials in OTEL_EXPORTER_OTLP_HEADERS.';
    throw new UsageError('That is not an OTLP address.', remedy);
  }
  const path = url.pathname.replace(/\/+$/, '');
  url.pathname = path.endsWith(TRACES_PATH) ? path : path + TRACES_PATH;
  const headers = new Headers();
  const token = withheldToken(url, env);
  for (const variable of HEADER_VARIABLES) {
    const pairs = (env[variable] ?? '').split(',');
    addHeaders(headers, variable, token ? pairs.filter((pair) => !pair.includes(token)) : pairs);
  }
  headers.set('Content-Type', 'application/json');
  return { url, shownUrl: url.origin + url.pathname, headers };
}
