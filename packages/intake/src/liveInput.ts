import { TOO_DENSE, type PetError } from '@tidepet/core';
import type { Source } from '@tidepet/plugin-api';
import { MIB } from './bytes/bytes.js';
import { inputError } from './errors.js';
import { sourceNamed } from './formats/formats.js';
import { LineTally } from './records/lineTally.js';
import { RecordParser } from './records/recordParser.js';
import { SourceChooser } from './sourceChooser.js';

const MAX_LIVE_RECORD_BYTES = 16 * MIB;

export interface LiveInputOptions {
  readonly sources: readonly Source[];
  /** A source's name. Left out, each record is recognised by its content. */
  readonly from?: string | undefined;
  /** Usually a recorder's `record`. */
  readonly onRecord: (source: Source, record: unknown) => unknown;
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

export interface LiveInput {
  write(chunk: Uint8Array): void;
  end(): void;
}

/** Reads an agent's output as it comes. One stream may hold several agents' in turn. */
export function createLiveInput(options: LiveInputOptions): LiveInput {
  const { sources, from, onRecord, onWarning } = options;
  const chooser = new SourceChooser(sources);
  const tally = new LineTally();
  let source = from === undefined ? undefined : sourceNamed(sources, from);
  /** A header that two formats share is recognised by neither, and may be all that names the run. */
  let header: unknown;
  let hasWarnedOfSize = false;
  const parser = new RecordParser({
    maxRecordBytes: MAX_LIVE_RECORD_BYTES,
    onRecord(record) {
      if (from === undefined) source = chooser.choose(record);
      if (source === undefined) {
        if (typeof record !== 'string') header = record;
        return;
      }
      if (header !== undefined && source.clues?.(header).runId) onRecord(source, header);
      header = undefined;
      onRecord(source, record);
    },
    onMalformed(line, isCutOff) {
      if (source !== undefined) tally.addMalformed(line, isCutOff);
    },
    onOverlong(line, isTooDense) {
      const limit = `A live record may hold ${MAX_LIVE_RECORD_BYTES / MIB} MiB.`;
      const check = `${isTooDense ? TOO_DENSE : limit} It is not recorded.`;
      if (!hasWarnedOfSize) onWarning?.(inputError('input-too-large', check, { line }));
      hasWarnedOfSize = true;
    },
  });
  return {
    write: (chunk) => parser.write(chunk),
    end() {
      parser.end();
      for (const warning of tally.damage()) onWarning?.(warning);
    },
  };
}
