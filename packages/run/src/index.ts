export { companionsIn } from './companionsIn.js';
export { alertsPlugin, type AlertsOptions } from './alerts/alertsPlugin.js';
export { createNotifier, type NotifySettings } from './alerts/notifier.js';
export { connectPlugins } from './connectPlugins.js';
export { guardPlugin } from './guards/guardPlugin.js';
export { hasLimits, type Limits } from './guards/limits.js';
export type { ProcessExit } from './process/ending.js';
export { runCommand, type Run, type RunOptions, type RunResult } from './runCommand.js';
export { sendWithRetries } from './sendWithRetries.js';
