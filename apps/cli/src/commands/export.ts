import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { createPieceEncoder, protobufCodec } from '@tidepet/codec-protobuf';
import { PetError } from '@tidepet/core';
import { withoutCredentials } from '@tidepet/log';
import { exportRecordings, type ExportChunk, type ExportRequest } from '@tidepet/runtime';
import { plainText } from '@tidepet/projections';
import type { Context } from '../context.js';
import { LINE_FORMATS } from '../export/lineFormats.js';
import { unchangedRecording } from '../export/unchangedRecording.js';
import { usingInput, type InputOptions } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { print, warn } from '../io/messages.js';
import { isStream, refuseOverwrite, StagedFile, writeOutput } from '../io/outputFile.js';
import { withProgress } from '../io/progress.js';

const TEXT_FORMATS = ['json-v1', 'json-v2', 'tape'] as const;
const FORMAT_REFUSALS = ['not-from-tick-zero', 'input-limit'];

interface ExportOptions extends InputOptions {
  readonly format: string;
  readonly out: string;
  readonly skin?: string;
  readonly force?: boolean;
}

function formatNamed({ host }: Context, name: string): ExportRequest['format'] {
  const codecs = host.all('codecs').filter((codec) => codec.recordings && codec.name !== 'json');
  const format =
    TEXT_FORMATS.find((text) => text === name) ??
    codecs.find((codec) => codec.name === name)?.recordings;
  if (format !== undefined) return format;
  const names = [
    ...TEXT_FORMATS,
    ...codecs.map((codec) => codec.name),
    ...LINE_FORMATS.keys(),
  ].join(', ');
  throw new UsageError(
    `No export format is named ${JSON.stringify(name)}.`,
    `Choose from: ${names}.`,
  );
}

/** `run.json` gives `run.001.json` for segment 0. */
function numberedPath(path: string, segment: number): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return `${stem}.${String(segment + 1).padStart(3, '0')}${extension}`;
}

async function* onlySegment(chunks: AsyncIterable<ExportChunk>): AsyncGenerator<Uint8Array> {
  for await (const { segment, bytes } of chunks) {
    if (segment > 0) {
      const remedy = 'Export it to a file, to get numbered segments.';
      throw new UsageError('This history is longer than one recording.', remedy);
    }
    yield bytes;
  }
}

/** No segment appears until all are whole. */
async function writeSegments(
  chunks: AsyncIterable<ExportChunk>,
  { out, force }: ExportOptions,
): Promise<string[]> {
  const files: StagedFile[] = [];
  try {
    for await (const { segment, bytes } of chunks) {
      if (segment === files.length) {
        await files.at(-1)?.finish();
        files.push(await StagedFile.beside(out));
      }
      await files.at(-1)?.write(bytes);
    }
    await files.at(-1)?.finish();
    const paths =
      files.length === 1 ? [out] : files.map((_, segment) => numberedPath(out, segment));
    for (const path of paths) await refuseOverwrite(path, force);
    for (const [segment, path] of paths.entries()) await files[segment]?.publish(path);
    return paths;
  } finally {
    for (const file of files) await file.discard();
  }
}

function warnOfLeftovers(out: string, segmentCount: number): void {
  const file = numberedPath(out, segmentCount === 1 ? 0 : segmentCount);
  if (!existsSync(file)) return;
  const message = 'A numbered file from an earlier export lies beside this one.';
  warn(
    new PetError({
      code: 'stale-segment',
      message,
      place: { file },
      remedy: 'Remove it and any after it.',
    }),
  );
}

async function exportRecording(
  context: Context,
  address: string,
  options: ExportOptions,
): Promise<void> {
  const { out } = options;
  const format = formatNamed(context, options.format);
  const points = (await context.skins.load(options.skin)).body;
  const encodePiece = format === protobufCodec.recordings ? createPieceEncoder() : undefined;
  await refuseOverwrite(out, options.force);
  let isSound = true;
  const onWarning = (warning: PetError): void => {
    isSound = false;
    warn(warning);
  };
  await usingInput(context, address, { ...options, onWarning }, async (input) => {
    const chunks =
      (isSound ? unchangedRecording(input.recording, format) : undefined) ??
      exportRecordings(withProgress('Exporting', input.events()), {
        points,
        format,
        onWarning,
        encodePiece,
      });
    if (await isStream(out)) return writeOutput(out, onlySegment(chunks));
    const paths = await writeSegments(chunks, options);
    warnOfLeftovers(out, paths.length);
    await print(`${paths.map(plainText).join('\n')}\n`);
  }).catch((error) => {
    const cannotFit = error instanceof PetError && FORMAT_REFUSALS.includes(error.code);
    throw cannotFit ? error.at({ file: withoutCredentials(address) }) : error;
  });
}

export async function exportInput(
  context: Context,
  address: string,
  options: ExportOptions,
): Promise<undefined> {
  const { out, force } = options;
  const linesOf = LINE_FORMATS.get(options.format);
  if (linesOf === undefined) return void (await exportRecording(context, address, options));
  await refuseOverwrite(out, force);
  await usingInput(context, address, options, (input) => writeOutput(out, linesOf(input), force));
  if (!(await isStream(out))) await print(`${plainText(out)}\n`);
}
