import { ROUTES, type Route, type WorkSink } from '@tidepet/plugin-api';

/** A source as the merger sees it: its route, and the sink that writes to the log for it. */
export interface RouteSink {
  readonly route: Route;
  readonly sink: WorkSink;
  readonly toolAliases?: Readonly<Record<string, string>> | undefined;
}

export function outranks(route: Route, other: Route): boolean {
  return ROUTES.indexOf(route) > ROUTES.indexOf(other);
}

/** Work with no time of its own happens as it arrives. */
export function timeOf({ sink }: RouteSink, atMs: number | undefined): number {
  return atMs !== undefined && Number.isFinite(atMs) ? atMs : (sink.nowMs() ?? 0);
}
