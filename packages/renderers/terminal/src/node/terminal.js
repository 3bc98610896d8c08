// The alternate screen, with no cursor and no wrapping of long lines.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[2J';
const CLEAR_LINE = '\x1b[2K';
// A terminal that knows these shows the whole frame at once.
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
/** The terminal's modes, and what is on its screen. */
export class Terminal {
    input;
    output;
    #wasRaw;
    #isTaken = false;
    #shown;
    constructor(input, output) {
        this.input = input;
        this.output = output;
        this.#wasRaw = input.isRaw ?? false;
    }
    get isReady() {
        return this.#isTaken && !this.output.writableNeedDrain;
    }
    take() {
        this.forgetScreen();
        // A shell resets the mode of a stopped job, and Node skips a mode that it believes is set.
        if (this.#isTaken)
            this.input.setRawMode?.(false);
        else
            this.output.write(ENTER);
        this.#isTaken = true;
        this.input.setRawMode?.(true);
    }
    restore() {
        if (!this.#isTaken)
            return;
        this.#isTaken = false;
        this.input.setRawMode?.(this.#wasRaw);
        // After a resize, tmux would reflow the last frame into the shell's screen.
        if (this.output.writable)
            this.output.write(CLEAR_SCREEN + LEAVE);
    }
    /** The next `show` draws every line. */
    forgetScreen() {
        this.#shown = undefined;
    }
    /** Writes the lines that differ from those on the screen. */
    show(lines) {
        let text = this.#shown === undefined ? CLEAR_SCREEN : '';
        for (const [row, line] of lines.entries()) {
            if (line !== (this.#shown?.[row] ?? ''))
                text += `\x1b[${row + 1};1H${CLEAR_LINE}${line}`;
        }
        this.#shown = lines;
        if (text !== '')
            this.output.write(BEGIN_FRAME + text + END_FRAME);
    }
}
