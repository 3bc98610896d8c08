const FREE_CONTAINERS = 2 ** 20;
/** OTLP's attributes, the densest JSON that an agent writes, have one for each 18 characters. */
const UNITS_PER_CONTAINER = 16;
const FREE_VALUES = 2 ** 22;
const UNITS_PER_VALUE = 3;
const SLICE_UNITS = 64 * 1024;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_BRACKET = 0x5b;
const OPEN_BRACE = 0x7b;
const CARRIAGE_RETURN = 0x0d;

export const TOO_DENSE = 'It holds too many values for its size.';

/**
 * Counts what parsing a JSON text would build, and builds nothing. The three characters `{},` cost
 * some 60 bytes once parsed, so a limit on bytes alone does not bound memory.
 */
export class JsonCounter {
  /** Lists and objects. */
  containers = 0;
  values = 0;
  units = 0;
  #isInString = false;
  #isEscaped = false;

  get isTooDense(): boolean {
    return (
      this.containers > FREE_CONTAINERS + this.units / UNITS_PER_CONTAINER ||
      this.values > FREE_VALUES + this.units / UNITS_PER_VALUE
    );
  }

  /** The text may be cut anywhere. */
  add(text: string): void {
    this.units += text.length;
    let at = this.#isInString ? this.#skipString(text, 0) : 0;
    while (at < text.length) {
      const code = text.charCodeAt(at++);
      if (code === QUOTE) at = this.#skipString(text, at);
      // A reader of lines may split at each carriage return, which makes a value of each part.
      else if (code === COMMA || code === CARRIAGE_RETURN) this.values++;
      else if (code === OPEN_BRACE || code === OPEN_BRACKET) this.containers++;
    }
  }

  /** No string goes on past a line's end, so a stray quote hides nothing after it. */
  endLine(): void {
    this.#isInString = false;
    this.#isEscaped = false;
  }

  /** Returns the index after the closing quote, or the text's length. */
  #skipString(text: string, start: number): number {
    let from = start + Number(this.#isEscaped);
    for (;;) {
      const quote = text.indexOf('"', from);
      const end = quote < 0 ? text.length : quote;
      let before = end;
      while (before > from && text.charCodeAt(before - 1) === BACKSLASH) before--;
      const isEscaped = from > text.length || (end - before) % 2 === 1;
      this.#isInString = quote < 0;
      this.#isEscaped = quote < 0 && isEscaped;
      if (quote < 0) return end;
      from = quote + 1;
      if (!isEscaped) return from;
    }
  }
}

/** Call it before parsing a text that another program wrote. */
export function isTooDense(text: string): boolean {
  if (text.length <= FREE_CONTAINERS) return false;
  const counter = new JsonCounter();
  for (let at = 0; at < text.length && !counter.isTooDense; at += SLICE_UNITS) {
    counter.add(text.slice(at, at + SLICE_UNITS));
  }
  return counter.isTooDense;
}
