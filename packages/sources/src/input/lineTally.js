import { inputError } from '../errors.js';
const LISTED_LINES = 10;
/** Counts lines of one kind, and keeps the numbers of the first few. */
class LineList {
    count = 0;
    #numbers = [];
    add(line) {
        if (this.count++ < LISTED_LINES)
            this.#numbers.push(line);
    }
    describe() {
        const numbers = [...new Set(this.#numbers)];
        const more = this.count > LISTED_LINES ? ' and later' : '';
        return `${this.count} in all, at line${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}${more}.`;
    }
}
/** What could not be used in one input. */
export class LineTally {
    skipped = new LineList();
    malformed = new LineList();
    cutOffLine;
    addMalformed(line, isCutOff) {
        if (isCutOff)
            this.cutOffLine = line;
        else
            this.malformed.add(line);
    }
    damage() {
        const { malformed, cutOffLine: line } = this;
        return [
            ...(malformed.count > 0 ? [inputError('malformed-lines', malformed.describe())] : []),
            ...(line === undefined ? [] : [inputError('cut-off-input', undefined, { line })]),
        ];
    }
    warnings() {
        if (this.skipped.count === 0)
            return this.damage();
        return [...this.damage(), inputError('skipped-records', this.skipped.describe())];
    }
}
