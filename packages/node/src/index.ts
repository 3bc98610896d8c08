export { openInput } from './input/openInput.js';
export type { Input, InputOptions } from './input/openInput.js';
export type { Ending } from './run/agentProcess.js';
export { runCommand } from './run/runCommand.js';
export type { Run, RunOptions, RunResult } from './run/runCommand.js';
export { alertsPlugin, type AlertsOptions } from './alerts/alertsPlugin.js';
