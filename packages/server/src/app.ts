import { describeError, PetError } from '@tidepet/core';
import { Hono } from 'hono';
import { guard, requireOwner, type AccessOptions } from './access/guard.js';
import { BodyReader } from './body/bodyReader.js';
import type { App, RequestContext } from './context.js';
import { errorBody, publicError, serverError, statusOf } from './errors.js';
import type { Ingest, OtlpWire, PetDirectory } from './ports.js';
import { addIngestRoutes } from './routes/ingest.js';
import { addLogRoutes } from './routes/log.js';
import { addOtlpRoutes, isOtlpPath, otlpFailure } from './routes/otlp.js';
import { addPetRoutes } from './routes/pets.js';
import { addUiRoutes, type UiOptions } from './routes/ui.js';
import { addViewRoutes, type ViewOptions } from './routes/views.js';
import type { WireCodecs } from './routes/wireFrames.js';
import type { Streams } from './streams.js';

const METRICS_HEADERS = { 'Content-Type': 'text/plain; version=0.0.4; charset=utf-8' };

export interface AppOptions extends AccessOptions, WireCodecs, UiOptions, ViewOptions {
  readonly pets: PetDirectory;
  /** Without it, the server only shows pets. */
  readonly ingest?: Ingest | undefined;
  readonly otlp?: OtlpWire | undefined;
  /** Serves `GET /metrics`, in Prometheus's text format. */
  readonly metrics?: (() => string) | undefined;
  /** Serves `POST /v1/stop`, which answers once this resolves. */
  readonly onStop?: (() => Promise<object>) | undefined;
  /** Told of an error that is a bug. */
  readonly onFault?: ((error: unknown) => void) | undefined;
}

function answerError(context: RequestContext, error: PetError, otlp?: OtlpWire): Response {
  const status = statusOf(error);
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  if (status === 429 || status === 503) context.header('Retry-After', '1');
  if (otlp && isOtlpPath(context.req.path)) return otlpFailure(context, otlp, error, status);
  const isPage = context.req.header('Accept')?.startsWith('text/html');
  if (isPage) return context.text(describeError(error), status);
  return context.json(errorBody(error), status);
}

export function createApp(options: AppOptions, streams: Streams): App {
  const { pets, ingest, otlp, metrics, onStop } = options;
  const app: App = new Hono();
  const bodies = new BodyReader();

  app.use(guard(options));
  app.get('/health', (context) => context.json({ status: 'ok' }));
  app.get('/v1/server', (context) => context.json({ kind: ingest ? 'daemon' : 'viewer' }));
  addPetRoutes(app, pets, streams, bodies);
  addLogRoutes(app, pets, streams, options);
  addViewRoutes(app, pets, options);
  if (ingest) addIngestRoutes(app, ingest, bodies);
  if (ingest && otlp) addOtlpRoutes(app, ingest, otlp, bodies);
  if (metrics) app.get('/metrics', (context) => context.body(metrics(), 200, METRICS_HEADERS));
  if (onStop) {
    app.post('/v1/stop', async (context) => {
      requireOwner(context);
      return context.json(await onStop());
    });
  }
  addUiRoutes(app, options);

  app.notFound((context) => answerError(context, serverError('route-not-found'), otlp));
  app.onError((error, context) => {
    if (!(error instanceof PetError)) options.onFault?.(error);
    return answerError(context, publicError(error), otlp);
  });
  return app;
}
