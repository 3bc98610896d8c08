import type { Scene } from '@tidepet/runtime';
import { EXIT_FAILED } from '../io/exit.js';
import { startPlayer, type Show } from './show.js';
import { Sound } from './sound.js';

/** With no keys to press, the player only rests at the end, or after a fault. */
function isOver({ playback }: Scene): boolean {
  return playback.isPaused;
}

/** Plays to the end through a plugin's renderer, with or without a terminal. */
export async function playWithRenderer(show: Show, name: string): Promise<number> {
  const { context, options } = show;
  const renderer = context.host.find('renderers', name).create({
    skin: show.skin,
    write: (text) => void process.stdout.write(text),
    reducedMotion: options.still ?? false,
  });
  const player = await startPlayer(show, false);
  try {
    new Sound(show, player).changeVolume(0);
    const drawing = player.addRenderer(renderer);
    return await new Promise<number>((resolve) => {
      drawing.add(() => resolve(EXIT_FAILED));
      process.stdout.once('error', () => resolve(0));
      player.scenes$.subscribe((scene) => {
        if (isOver(scene)) resolve(scene.playback.tick < scene.playback.endTick ? EXIT_FAILED : 0);
      });
    });
  } finally {
    await player.close();
  }
}
