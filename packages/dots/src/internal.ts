export { sceneOfStatus } from './drawnScene.js';
export { changeLook, LOOK_MOODS, PLAIN_LOOK } from './look.js';
export { petHue } from './petHue.js';
export { PHASES, type Phase } from './phase.js';
export { hueColour } from './tint.js';
export { shownForm } from './pose/shownForm.js';
export { mixRgb, rgbOf } from './palette.js';
