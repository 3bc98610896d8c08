export { createPlayer, LogPlayer } from './player.js';
export { MAX_SPEED, MIN_SPEED, type Player, type PlayerOptions } from './playerTypes.js';
export { Replay } from './replay/replay.js';
export { sceneOf } from './replay/sceneOf.js';
export { Survey } from './replay/survey.js';
