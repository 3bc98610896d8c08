export { colourModeOf } from './colourMode.js';
export { openTerminalPlayer } from './terminalPlayer.js';
