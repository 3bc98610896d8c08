import { PetError, type LogEvent } from '@tidepet/core';
import type { Codec } from '@tidepet/log';
import type { Source } from '@tidepet/plugin-api';
import type { EventStream } from '@tidepet/projections';
import { allBytes, peek, type Chunks, type OpenedBytes } from './bytes/bytes.js';
import { decompress, isCompressed } from './bytes/compression.js';
import { InputBudget, metered } from './bytes/inputBudget.js';
import { inputError } from './errors.js';
import { eventsReader, isLogEvent } from './formats/eventsFormat.js';
import {
  EVENTS,
  RECORDING,
  sourceNamed,
  TAPE,
  type FormatReader,
  type FormatResult,
} from './formats/formats.js';
import {
  isBucket,
  isRecording,
  recordingReader,
  recordingResult,
  tapeReader,
} from './formats/petFormats.js';
import { sourceFormat, type SourceFormatOptions } from './formats/sourceFormat.js';
import { SourceChooser } from './sourceChooser.js';
import { firstRecord, readText } from './textInput.js';

const BATCH_EVENTS = 1024;

export interface InputFile {
  /** For messages. It is never stored. */
  readonly name: string;
  readonly chunks: Chunks;
}

export interface ReadInputOptions extends InputFile, SourceFormatOptions {
  readonly sources: readonly Source[];
  /** Those that read whole recordings. */
  readonly codecs?: readonly Codec[] | undefined;
  /** A source's name, `tape`, `recording` or `events`. Left out, the content decides. */
  readonly from?: string | undefined;
  /** More files of the same run, such as its subagents'. It is given the input's first records. */
  readonly companions?:
    | ((source: Source, firstRecords: readonly unknown[]) => Promise<readonly InputFile[]>)
    | undefined;
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

export interface InputResult {
  readonly format: string;
  /** A whole log. It can be read more than once. */
  readonly events: EventStream;
  /** The decoded value, if it was a recording. */
  readonly recording?: unknown;
}

type Read = FormatResult & { readonly format: string };

/** Opens a file's bytes, expanded if need be, and puts its name on any error. */
export async function usingBytes<Result>(
  { name, chunks }: InputFile,
  use: (bytes: OpenedBytes) => Promise<Result>,
): Promise<Result> {
  const stream = (async function* () {
    yield* chunks;
  })();
  try {
    const raw = await peek(stream);
    const budget = new InputBudget();
    budget.isCompressed = isCompressed(raw.head);
    const expanded = budget.isCompressed
      ? decompress(raw.head, raw.chunks, budget)
      : metered(raw.chunks, (byteCount) => (budget.storedBytes += byteCount));
    return await use({ ...(await peek(expanded)), budget });
  } catch (error) {
    throw error instanceof PetError ? error.at({ file: name }) : error;
  } finally {
    await stream.return();
  }
}

/** The first JSON record of a file, which is read no further. */
export function firstRecordOf(file: InputFile): Promise<unknown> {
  return usingBytes(file, firstRecord);
}

/** Returns a function that is shown each record in turn, until one tells the format. */
function formatFinder(options: ReadInputOptions): (record: unknown) => FormatReader | undefined {
  const { from, sources } = options;
  const chooser = new SourceChooser(sources);
  return (record) => {
    if (from === TAPE || (from === undefined && isBucket(record))) return tapeReader();
    if (from === RECORDING || (from === undefined && isRecording(record))) return recordingReader();
    if (from === EVENTS || (from === undefined && isLogEvent(record))) return eventsReader();
    const source = from === undefined ? chooser.choose(record) : sourceNamed(sources, from);
    return source && sourceFormat(source, options);
  };
}

async function readCompanion(
  file: InputFile,
  reader: FormatReader,
  onWarning: ReadInputOptions['onWarning'],
): Promise<void> {
  try {
    const { tally } = await usingBytes(file, (bytes) => readText(bytes, () => reader));
    for (const warning of tally.warnings()) onWarning?.(warning.at({ file: file.name }));
  } catch (error) {
    if (!(error instanceof PetError) || error.code === 'run-too-large') throw error;
    onWarning?.(error);
  }
}

async function readRecords(options: ReadInputOptions, bytes: OpenedBytes): Promise<Read> {
  const { name, companions, onWarning } = options;
  const { reader, tally, readCount, jsonCount, firstRecords } = await readText(
    bytes,
    formatFinder(options),
  );
  const { format } = reader;
  if (readCount === 0) throw inputError('unknown-format', `It holds no record of ${format}.`);
  const source = options.sources.find((candidate) => candidate.name === format);
  for (const file of (source && (await companions?.(source, firstRecords))) ?? []) {
    await readCompanion(file, reader, onWarning);
  }
  const result = await reader.finish();
  // Agents' formats overlap, so a stray line of another agent's file may have looked right.
  if (result.isEmpty && options.from === undefined && readCount * 2 < jsonCount) {
    throw inputError('unknown-format', `It is partly like ${format}, and holds no work of that.`);
  }
  for (const warning of tally.warnings()) onWarning?.(warning.at({ file: name }));
  return { ...result, format };
}

async function readAnyFormat(options: ReadInputOptions, bytes: OpenedBytes): Promise<Read> {
  const { sources, codecs = [], from } = options;
  const { head, chunks, budget } = bytes;
  if (head.length === 0) throw inputError('empty-input');
  const codec = codecs.find(({ recordings }) => recordings?.recognises(head))?.recordings;
  if (codec !== undefined && (from ?? RECORDING) === RECORDING) {
    return { ...recordingResult(codec.decode(await allBytes(chunks))), format: RECORDING };
  }
  const source = sources.find(({ name, binary }) => {
    return binary && (from === undefined ? binary.recognises(head) : name === from);
  });
  if (source?.binary === undefined) return readRecords(options, bytes);
  const reader = sourceFormat(source, options);
  let count = 0;
  const whole = await allBytes(metered(chunks, (size) => budget.spend('binaryBytes', size)));
  for (const record of source.binary.decode(whole, budget.left('binaryBytes'))) {
    budget.spend('lines');
    reader.read(record, ++count);
  }
  return { ...(await reader.finish()), format: source.name };
}

function inBatches(events: Iterable<LogEvent>): EventStream {
  return {
    *[Symbol.iterator]() {
      let batch: LogEvent[] = [];
      for (const event of events) {
        if (batch.push(event) < BATCH_EVENTS) continue;
        yield batch;
        batch = [];
      }
      if (batch.length > 0) yield batch;
    },
  };
}

/** Reads a recording, a tape or any source's file, recognised by its content, as a log. */
export async function readInput(options: ReadInputOptions): Promise<InputResult> {
  const { name, sources, from, onWarning } = options;
  const petFormats = [TAPE, RECORDING, EVENTS];
  if (from !== undefined && !petFormats.includes(from)) sourceNamed(sources, from, petFormats);
  const read = await usingBytes(options, (bytes) => readAnyFormat(options, bytes));
  for (const problem of read.problems ?? []) onWarning?.(problem.at({ file: name }));
  return { format: read.format, events: inBatches(read.events), recording: read.recording };
}
