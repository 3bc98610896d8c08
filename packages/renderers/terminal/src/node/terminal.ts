import type { Readable, Writable } from 'node:stream';
import { deleteImages } from '../kitty.js';

export type TerminalInput = Readable & { isRaw?: boolean; setRawMode?(isRaw: boolean): unknown };
export type TerminalOutput = Writable & { isTTY?: boolean; columns?: number; rows?: number };

// The alternate screen, with no cursor and no wrapping of long lines.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[2J';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_TO_END = '\x1b[K';
// A terminal that knows these shows the whole frame at once.
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** Solid colour would flicker if it were cleared first, in a terminal that shows a frame as it comes. */
function replacing(line: string): string {
  return line.includes('▀') ? line + CLEAR_TO_END : CLEAR_LINE + line;
}

/** The terminal's modes, and what is on its screen. */
export class Terminal {
  readonly #wasRaw: boolean;
  #isTaken = false;
  #shown: readonly string[] = [];
  #isScreenKnown = false;

  constructor(
    private readonly input: TerminalInput,
    private readonly output: TerminalOutput,
  ) {
    this.#wasRaw = input.isRaw ?? false;
  }

  get isReady(): boolean {
    return this.#isTaken && !this.output.writableNeedDrain;
  }

  take(): void {
    this.forgetScreen();
    // A shell resets the mode of a stopped job, and Node skips a mode that it believes is set.
    if (this.#isTaken) this.input.setRawMode?.(false);
    else this.output.write(ENTER);
    this.#isTaken = true;
    this.input.setRawMode?.(true);
  }

  restore(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    this.input.setRawMode?.(this.#wasRaw);
    // After a resize, tmux would reflow the last frame into the shell's screen.
    if (this.output.writable)
      this.output.write(deleteImages(this.#shown, []) + CLEAR_SCREEN + LEAVE);
  }

  /** The next `show` draws every line. */
  forgetScreen(): void {
    this.#isScreenKnown = false;
  }

  /** Writes the lines that differ from those on the screen. */
  show(lines: readonly string[]): void {
    const shown = this.#isScreenKnown ? this.#shown : [];
    let text = deleteImages(this.#shown, lines) + (this.#isScreenKnown ? '' : CLEAR_SCREEN);
    for (const [row, line] of lines.entries()) {
      if (line !== (shown[row] ?? '')) text += `\x1b[${row + 1};1H${replacing(line)}`;
    }
    this.#shown = lines;
    this.#isScreenKnown = true;
    if (text !== '') this.output.write(BEGIN_FRAME + text + END_FRAME);
  }
}
