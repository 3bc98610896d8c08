import type { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { Subscription } from 'rxjs';
import { Terminal, type TerminalInput, type TerminalOutput } from './terminal.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface FullScreenOptions {
  readonly input: TerminalInput;
  readonly output: TerminalOutput;
  /** The lines to show now, or undefined if there are none yet. */
  draw(size: { columns: number; rows: number }): readonly string[] | undefined;
  onKey(key: Key): void;
  /** The terminal has gone away, or the process is asked to end. */
  onQuit(): void;
  onClose?(): void;
}

/** Takes over the terminal until `close`, and gives it back however the process ends. */
export class FullScreen {
  readonly #listeners = new Subscription();
  readonly #terminal: Terminal;

  constructor(private readonly options: FullScreenOptions) {
    this.#terminal = new Terminal(options.input, options.output);
    this.#watchStreams();
    this.#watchProcess();
    this.#terminal.take();
    options.input.resume();
  }

  close(): void {
    if (this.#listeners.closed) return;
    this.#terminal.restore();
    this.options.input.pause();
    this.#listeners.unsubscribe();
    this.options.onClose?.();
  }

  /** While the output is backed up nothing is drawn, and it catches up once it has drained. */
  redraw(): void {
    if (!this.#terminal.isReady) return;
    const { output } = this.options;
    const lines = this.options.draw({ columns: output.columns || 80, rows: output.rows || 24 });
    if (lines !== undefined) this.#terminal.show(lines);
  }

  #repaint(): void {
    this.#terminal.forgetScreen();
    this.redraw();
  }

  #listen<Args extends unknown[]>(
    emitter: EventEmitter,
    event: string,
    listener: (...args: Args) => void,
  ): void {
    const untyped = listener as (...args: unknown[]) => void;
    emitter.prependListener(event, untyped);
    this.#listeners.add(() => emitter.off(event, untyped));
  }

  #watchStreams(): void {
    const { input, output } = this.options;
    const quit = (): void => this.options.onQuit();
    emitKeypressEvents(input);
    this.#listen(input, 'keypress', (_: string, key: Key) => this.#press(key));
    this.#listen(input, 'end', quit);
    this.#listen(input, 'error', quit);
    this.#listen(output, 'error', quit);
    this.#listen(output, 'drain', () => this.redraw());
    this.#listen(output, 'resize', () => this.#repaint());
  }

  #watchProcess(): void {
    this.#listen(process, 'exit', () => this.#terminal.restore());
    // This runs before Node prints the error, which would be lost with the alternate screen.
    this.#listen(process, 'uncaughtExceptionMonitor', () => this.#terminal.restore());
    for (const signal of ENDING_SIGNALS) this.#listen(process, signal, () => this.#end(signal));
    if (process.platform === 'win32') return;
    this.#listen(process, 'SIGTSTP', () => this.#suspend(process.pid));
    this.#listen(process, 'SIGCONT', () => this.#resume());
  }

  #press(key: Key): void {
    // Raw mode turns Ctrl-Z into a key, so do as the terminal would, and stop the whole job.
    if (key.ctrl && key.name === 'z' && process.platform !== 'win32') this.#suspend(0);
    if (key.ctrl && key.name === 'l') this.#repaint();
    this.options.onKey(key);
  }

  /** A host that handles the signal decides how to end. Otherwise the signal has its usual effect. */
  #end(signal: NodeJS.Signals): void {
    const isHandledByHost = process.listenerCount(signal) > 1;
    this.options.onQuit();
    this.close();
    if (!isHandledByHost) process.kill(process.pid, signal);
  }

  #suspend(target: number): void {
    this.#terminal.restore();
    // With no listener, the signal stops the process here, unless no shell could resume it.
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(target, 'SIGTSTP');
    for (const listener of listeners) process.on('SIGTSTP', listener);
    this.#resume();
  }

  #resume(): void {
    this.#terminal.take();
    this.redraw();
  }
}
