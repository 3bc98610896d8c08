export { colourModeOf } from './colourMode.js';
export type { TerminalCommand } from './keys.js';
export { openTerminalPlayer } from './terminalPlayer.js';
export type { TerminalPlayer, TerminalPlayerOptions } from './terminalPlayer.js';
