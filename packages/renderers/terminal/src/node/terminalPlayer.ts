import type { Renderer, Scene } from '@tidepet/runtime';
import { Subject, type Observable } from 'rxjs';
import { drawScreen, type ScreenOptions } from '../screen.js';
import { colourModeOf, themeOf } from './colourMode.js';
import { FullScreen } from './fullScreen.js';
import { commandFor, type TerminalCommand } from './keys.js';
import type { TerminalInput, TerminalOutput } from './terminal.js';

/** A picture costs far more to send than text, so it moves at half the rate. */
const PICTURE_TICKS = 2;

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

/** Takes over the terminal until `close`, and gives it back however the process ends. */
export function openTerminalPlayer(options: TerminalPlayerOptions): TerminalPlayer {
  const { input, output } = options;
  const commands = new Subject<TerminalCommand>();
  let latest: Scene | undefined;
  const screen = new FullScreen({
    input,
    output,
    draw(size) {
      const { colour = colourModeOf(output), theme = themeOf(process.env) } = options;
      const { showKeys = true } = options;
      return latest && drawScreen(latest, { ...options, ...size, colour, theme, showKeys });
    },
    onKey(key) {
      const command = commandFor(key);
      if (command !== undefined) commands.next(command);
    },
    onQuit: () => commands.next({ type: 'quit' }),
    onClose: () => commands.complete(),
  });
  return {
    commands$: commands.asObservable(),
    draw(scene) {
      const ticks = scene.playback.tick - (latest?.playback.tick ?? -Infinity);
      const isTooSoon = ticks > 0 && ticks < PICTURE_TICKS && !scene.playback.isPaused;
      if (options.paintPng !== undefined && isTooSoon) return;
      latest = scene;
      screen.redraw();
    },
    close: () => screen.close(),
  };
}
