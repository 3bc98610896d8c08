export { guardPlugin } from './guards/guardPlugin.js';
export type { Limits } from './guards/limits.js';
export { openInput } from './input/openInput.js';
export type { Input, InputOptions } from './input/openInput.js';
export type { Ending } from './run/process/ending.js';
export { runCommand } from './run/runCommand.js';
export type { Run, RunOptions, RunResult } from './run/runCommand.js';
export { alertsPlugin, type AlertsOptions } from './alerts/alertsPlugin.js';
