import {
  MAX_RECORDING_BUCKETS,
  PetError,
  readBucket,
  recordingEvents,
  type Bucket,
} from '@tidepet/core';
import { inputError } from '../errors.js';
import { fieldsOf } from '../records/json.js';
import { RECORDING, TAPE, type FormatReader, type FormatResult } from './formats.js';

export function isBucket(record: unknown): boolean {
  const fields = fieldsOf(record);
  return 'sequence' in fields && 'simTimeMs' in fields;
}

export function isRecording(record: unknown): boolean {
  const fields = fieldsOf(record);
  return 'petReplayVersion' in fields || ('tape' in fields && 'interactions' in fields);
}

export function recordingResult(recording: unknown): FormatResult {
  return { ...recordingEvents(recording, RECORDING), recording };
}

export function tapeReader(): FormatReader {
  const tape: Bucket[] = [];
  return {
    format: TAPE,
    read(record, line) {
      if (typeof record === 'string') return false;
      if (tape.length === MAX_RECORDING_BUCKETS) {
        throw inputError('input-too-large', 'A tape may hold 216,000 buckets (24 hours).');
      }
      tape.push(readBucket(record, { line }));
      return true;
    },
    finish() {
      const recording = { petReplayVersion: 1, expressionVersion: 2, tape, interactions: [] };
      return recordingEvents(recording, TAPE);
    },
  };
}

/** For a JSON recording that no codec knew by its first bytes. */
export function recordingReader(): FormatReader {
  let recording: unknown;
  return {
    format: RECORDING,
    read(record) {
      if (typeof record === 'string') return false;
      if (recording !== undefined) {
        throw new PetError({
          code: 'several-recordings',
          message: 'The input holds more than one recording.',
          remedy: 'Keep each recording in a file of its own.',
        });
      }
      recording = record;
      return true;
    },
    finish: () => recordingResult(recording),
  };
}
