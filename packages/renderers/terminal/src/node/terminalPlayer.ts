import type { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Renderer, Scene } from '@tidepet/runtime';
import { Subject, Subscription, type Observable } from 'rxjs';
import { drawScreen, type ScreenOptions } from '../screen.js';
import { colourModeOf, themeOf } from './colourMode.js';
import { commandFor, type TerminalCommand } from './keys.js';
import { Terminal, type TerminalInput, type TerminalOutput } from './terminal.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The colour and the theme default to what the environment says of the terminal. */
export interface TerminalPlayerOptions extends Omit<ScreenOptions, 'columns' | 'rows'> {
  readonly input: TerminalInput;
  readonly output: TerminalOutput;
}

export interface TerminalPlayer extends Renderer {
  /** Also says `quit` when the terminal goes away. It completes on `close`. */
  readonly commands$: Observable<TerminalCommand>;
  draw(scene: Scene): void;
  close(): void;
}

class Player implements TerminalPlayer {
  readonly #commands = new Subject<TerminalCommand>();
  readonly commands$ = this.#commands.asObservable();
  readonly #listeners = new Subscription();
  readonly #terminal: Terminal;
  #scene: Scene | undefined;

  constructor(private readonly options: TerminalPlayerOptions) {
    this.#terminal = new Terminal(options.input, options.output);
    this.#watchStreams();
    this.#watchProcess();
    this.#terminal.take();
    options.input.resume();
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    this.#redraw();
  }

  close(): void {
    if (this.#listeners.closed) return;
    this.#terminal.restore();
    this.options.input.pause();
    this.#listeners.unsubscribe();
    this.#commands.complete();
  }

  /** While the output is backed up, only the latest scene is kept. */
  #redraw(): void {
    if (this.#scene === undefined || !this.#terminal.isReady) return;
    const { output, showKeys = true } = this.options;
    const { colour = colourModeOf(output), theme = themeOf(process.env) } = this.options;
    const size = { columns: output.columns || 80, rows: output.rows || 24 };
    this.#terminal.show(
      drawScreen(this.#scene, { ...this.options, ...size, colour, theme, showKeys }),
    );
  }

  #repaint(): void {
    this.#terminal.forgetScreen();
    this.#redraw();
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
    const quit = (): void => this.#commands.next({ type: 'quit' });
    emitKeypressEvents(input);
    this.#listen(input, 'keypress', (_: string, key: Key) => this.#press(key));
    this.#listen(input, 'end', quit);
    this.#listen(input, 'error', quit);
    this.#listen(output, 'error', quit);
    this.#listen(output, 'drain', () => this.#redraw());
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
    const command = commandFor(key);
    if (command !== undefined) this.#commands.next(command);
  }

  /** A host that handles the signal decides how to end. Otherwise the signal has its usual effect. */
  #end(signal: NodeJS.Signals): void {
    const isHandledByHost = process.listenerCount(signal) > 1;
    this.#commands.next({ type: 'quit' });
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
    this.#redraw();
  }
}

/** Takes over the terminal until `close`, and gives it back however the process ends. */
export function openTerminalPlayer(options: TerminalPlayerOptions): TerminalPlayer {
  return new Player(options);
}
