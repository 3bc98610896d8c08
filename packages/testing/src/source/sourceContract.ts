import { isRecord, PetError, type LogEvent } from '@tidepet/core';
import { SpanCollector, summarise, type Source } from '@tidepet/runtime';
import { check, checkEqual, contractCase, type ContractCase } from '../contract.js';

const STRANGERS = [null, 0, true, '', 'a log line', [], {}, { type: 'from-a-newer-release' }];

/** One run in a source's format, and what is true of it. */
export interface SourceSample {
  /** Parsed JSON values, or lines of text. */
  readonly records: readonly unknown[];
  readonly toolCalls: number;
  readonly failedToolCalls: number;
  /** Text in the records that must reach no log. */
  readonly privateStrings: readonly string[];
}

function logOf(source: Source, records: readonly unknown[]): LogEvent[] {
  const collector = new SpanCollector(source);
  const reader = source.createReader(collector.sink);
  for (const record of records) reader.read(record);
  reader.finish?.();
  return [...collector.events()];
}

function withKeysReversed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, withKeysReversed(item)]);
  return Object.fromEntries(entries.reverse());
}

/** The value, once for each of its parts, with that part replaced by null. */
function* withEachPartLost(value: unknown): Generator<unknown, void> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    for (const damaged of [null, ...withEachPartLost(part)]) {
      yield Object.assign(Array.isArray(value) ? [...(value as unknown[])] : { ...value }, {
        [key]: damaged,
      });
    }
  }
}

function checkPrivate(text: string, { privateStrings }: SourceSample, where: string): void {
  for (const secret of privateStrings) check(!text.includes(secret), `${secret} is in ${where}`);
}

function checkSurvivesDamage(source: Source, sample: SourceSample): void {
  sample.records.forEach((record, index) => {
    for (const damaged of withEachPartLost(record)) {
      try {
        source.recognises(damaged);
        logOf(source, sample.records.with(index, damaged));
      } catch (error) {
        check(error instanceof PetError, `record ${index + 1}, damaged, gave ${String(error)}`);
        checkPrivate(`${error.message} ${JSON.stringify(error)}`, sample, 'an error');
      }
    }
  });
}

/** What every source must do, shown on one sample of its format. */
export function sourceContract(source: Source, sample: SourceSample): ContractCase[] {
  const { records } = sample;
  return [
    contractCase('recognises its own records, and no others', () => {
      const isKnown = source.binary !== undefined || records.some((it) => source.recognises(it));
      check(isKnown, 'no record of the sample is recognised');
      for (const stranger of STRANGERS) {
        check(!source.recognises(stranger), `${JSON.stringify(stranger)} is recognised`);
      }
    }),
    contractCase('counts the calls and the failures', async () => {
      const summary = await summarise([logOf(source, records)]);
      checkEqual(summary.toolCalls, sample.toolCalls, 'toolCalls');
      checkEqual(summary.failedToolCalls, sample.failedToolCalls, 'failedToolCalls');
    }),
    contractCase('lets no private text into the log', () => {
      const given = JSON.stringify(records);
      for (const secret of sample.privateStrings) {
        check(given.includes(secret), `${secret} is not in the sample`);
      }
      checkPrivate(JSON.stringify(logOf(source, records)), sample, 'the log');
    }),
    contractCase('gives the same log again, whatever the order of keys', () => {
      checkEqual(logOf(source, records.map(withKeysReversed)), logOf(source, records), 'log');
    }),
    contractCase('skips records of an unknown type', () => {
      const reader = source.createReader(new SpanCollector(source).sink);
      for (const stranger of STRANGERS) {
        check(!reader.read(stranger), `${JSON.stringify(stranger)} is not skipped`);
      }
      const mixed = records.flatMap((record) => [...STRANGERS, record]);
      checkEqual(logOf(source, mixed), logOf(source, records), 'log');
    }),
    contractCase('reads a run that is cut short at either end', async () => {
      for (let cut = 0; cut <= records.length; cut++) {
        for (const part of [records.slice(0, cut), records.slice(cut)]) {
          const { toolCalls } = await summarise([logOf(source, part)]);
          check((toolCalls ?? 0) <= sample.toolCalls, `a cut at ${cut} added calls`);
        }
      }
    }),
    contractCase('refuses a damaged record only with a PetError', () => {
      checkSurvivesDamage(source, sample);
    }),
  ];
}
