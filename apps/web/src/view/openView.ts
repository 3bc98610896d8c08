import { WaterfallBuilder } from '@tidepet/projections';
import { createPlayer } from '@tidepet/runtime';
import type { Pet } from '../pets/pet.js';
import { PetView, type ViewContext } from './petView.js';
import { presentTouch } from './restingPet.js';
import { yieldingReader } from './yieldingReader.js';

/** With `atTick` it opens paused there, as a link to a moment asks. */
export async function openView(
  pet: Pet,
  atTick: number | undefined,
  context: ViewContext,
): Promise<PetView> {
  const opened = await pet.open();
  try {
    const reader = yieldingReader(opened.reader);
    const waterfall = new WaterfallBuilder(reader.origin);
    const player = await createPlayer({
      ...opened,
      reader,
      atTick,
      paused: atTick !== undefined,
      onSurveyed: (events) => events.forEach((event) => waterfall.add(event)),
    });
    if (opened.opensAtEnd && atTick === undefined && !player.scene.playback.isLive) {
      await player.surveyed.then(() => player.goLive());
    }
    const touch = presentTouch(player, opened);
    return new PetView(pet, opened, { player, waterfall, touch }, context);
  } catch (error) {
    await opened.reader.close();
    await opened.close?.();
    throw error;
  }
}
