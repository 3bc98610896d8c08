import { JSONParser } from '@streamparser/json';
/** JSON that is not one value on one line. A list gives up each item as soon as it is whole. */
export class JsonDocument {
    #parser;
    /** Lines that no record has come from yet. If it is not JSON after all, they are read again. */
    heldLines = [];
    heldUnits = 0;
    records = [];
    isOpen = true;
    constructor(isList) {
        this.#parser = new JSONParser({ paths: ['$', '$.*'], keepStack: !isList, separator: '' });
        this.#parser.onValue = ({ value, stack }) => {
            this.isOpen = stack.length > 0;
            if (isList === this.isOpen)
                this.records.push(value);
            if (!isList && this.isOpen)
                return;
            this.heldLines = [];
            this.heldUnits = 0;
        };
    }
    /** Returns false if the line cannot continue the document. */
    write(line) {
        this.heldLines.push(line);
        this.heldUnits += line.text.length;
        try {
            this.#parser.write(`${line.text}\n`);
            return true;
        }
        catch {
            return false;
        }
    }
}
