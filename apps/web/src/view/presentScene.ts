import { sceneOfStatus } from '@tidepet/dots/internal';
import type { PetStatus } from '@tidepet/projections';
import type { Scene } from '@tidepet/runtime';

/**
 * A daemon ends the log of a quiet pet, and opens it again at its next event. So at the end of the
 * log of a run that is not over, the pet is shown as its status describes it, and not as ended.
 */
export function presentScene(scene: Scene, status: PetStatus | undefined): Scene {
  const { tick, endTick, isLive, isBranch } = scene.playback;
  const isAtRest = tick >= endTick && !isLive && !isBranch && scene.phase === 'ended';
  if (!isAtRest || status === undefined || status.state === 'ended') return scene;
  const { recentFrames, phase } = sceneOfStatus(status);
  return { ...scene, recentFrames, phase, phaseChanges: undefined, caption: status.caption };
}
