// A daemon ends the log of a quiet pet, and opens it again at its next event. Its run is not over,
// so at the end of such a log the page goes by the pet's status, and treats it as live.
import type { TouchKind } from '@tidepet/core';
import { sceneOfStatus } from '@tidepet/dots/internal';
import type { PetStatus } from '@tidepet/projections';
import type { Player, Scene, Summary } from '@tidepet/runtime';
import { firstValueFrom } from 'rxjs';
import type { OpenPet } from '../pets/pet.js';

export type Touch = (kind: TouchKind, x: number, y: number) => Promise<void>;

function goesOn(status: PetStatus | undefined): status is PetStatus {
  return status !== undefined && status.state !== 'ended';
}

function isAtRest({ playback: { tick, endTick, isLive, isBranch } }: Scene): boolean {
  return tick >= endTick && !isLive && !isBranch;
}

export function presentScene(scene: Scene, status: PetStatus | undefined): Scene {
  if (!isAtRest(scene) || !goesOn(status)) return scene;
  const { recentFrames, phase } = sceneOfStatus(status);
  return { ...scene, recentFrames, phase, phaseChanges: undefined, caption: status.caption };
}

export function presentSummary(summary: Summary, status: PetStatus | undefined): Summary {
  const isResting = summary.isFinished && goesOn(status);
  return isResting ? { ...summary, outcome: 'running', outcomeReason: null } : summary;
}

/** The player itself would make a branch of a log that has an end. */
export function presentTouch(player: Player, { status$, onLiveTouch }: OpenPet): Touch {
  return async (kind, x, y) => {
    const isResting = status$ && isAtRest(player.scene) && goesOn(await firstValueFrom(status$));
    return isResting && onLiveTouch ? onLiveTouch(kind, x, y) : player.touch(kind, x, y);
  };
}
