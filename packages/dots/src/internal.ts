export { changeLook, LOOK_MOODS, PLAIN_LOOK } from './look.js';
export { petHue } from './petHue.js';
