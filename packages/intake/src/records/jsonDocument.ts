import { JSONParser } from '@streamparser/json';

export interface NumberedLine {
  readonly text: string;
  readonly number: number;
}

/** JSON that is not one value on one line. A list gives up each item as soon as it is whole. */
export class JsonDocument {
  readonly #parser: JSONParser;
  /** Lines that no record has come from yet. If it is not JSON after all, they are read again. */
  heldLines: NumberedLine[] = [];
  heldUnits = 0;
  records: unknown[] = [];
  isOpen = true;

  constructor(isList: boolean) {
    this.#parser = new JSONParser({ paths: ['$', '$.*'], keepStack: !isList, separator: '' });
    this.#parser.onValue = ({ value, stack }) => {
      this.isOpen = stack.length > 0;
      if (isList === this.isOpen) this.records.push(value);
      if (!isList && this.isOpen) return;
      this.heldLines = [];
      this.heldUnits = 0;
    };
  }

  /** Returns false if the line cannot continue the document. */
  write(line: NumberedLine): boolean {
    // After the first, only a line that may be a record by itself is ever read again.
    if (this.heldLines.length > 1 && !this.heldLines.at(-1)?.text.startsWith('{'))
      this.heldLines.pop();
    this.heldLines.push(line);
    this.heldUnits += line.text.length;
    try {
      this.#parser.write(`${line.text}\n`);
      return true;
    } catch {
      return false;
    }
  }
}
