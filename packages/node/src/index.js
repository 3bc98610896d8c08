export { openInput } from './input/openInput.js';
export { runCommand } from './run/runCommand.js';
