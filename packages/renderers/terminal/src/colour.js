export const RESET = '\x1b[0m';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
function nearestCubeStep(value) {
    const errors = CUBE_LEVELS.map((level) => Math.abs(level - value));
    return errors.indexOf(Math.min(...errors));
}
/** The escape sequence that sets the colour of text. */
export function penFor([red, green, blue], mode) {
    if (mode === 'none')
        return '';
    if (mode === 'truecolor')
        return `\x1b[38;2;${red};${green};${blue}m`;
    const index = 16 + 36 * nearestCubeStep(red) + 6 * nearestCubeStep(green) + nearestCubeStep(blue);
    return `\x1b[38;5;${index}m`;
}
export function bold(text, mode) {
    return mode === 'none' || text === '' ? text : `\x1b[1m${text}${RESET}`;
}
export function faint(text, mode) {
    return mode === 'none' || text === '' ? text : `\x1b[2m${text}${RESET}`;
}
/** A line of text that changes pen only when it has to. An empty pen is the terminal's own. */
export class PenLine {
    #text = '';
    #pen = '';
    add(glyph, pen = this.#pen) {
        if (pen !== this.#pen)
            this.#text += pen === '' ? RESET : pen;
        this.#pen = pen;
        this.#text += glyph;
    }
    finish() {
        return this.#text.trimEnd() + (this.#pen === '' ? '' : RESET);
    }
}
