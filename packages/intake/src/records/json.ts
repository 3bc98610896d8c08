import { isRecord, isTooDense } from '@tidepet/core';

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

/** Formats keep changing, so a value of the wrong kind reads as an absent one. */
export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : NO_FIELDS;
}

/** The parser's own message quotes the text, so a failure gives only `undefined`. */
export function parseJson(text: string): unknown {
  if (isTooDense(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
