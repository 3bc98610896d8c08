export { createPlayer, LogPlayer } from './player.js';
export { MAX_SPEED, MIN_SPEED } from './playerTypes.js';
export { Replay } from './replay/replay.js';
export { sceneOf } from './replay/sceneOf.js';
export { Survey } from './replay/survey.js';
