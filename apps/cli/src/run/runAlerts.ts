import { setTimeout as sleep } from 'node:timers/promises';
import { alertsPlugin } from '@tidepet/node';
import { createNotifier } from '@tidepet/node/internal';
import type { Plugin } from '@tidepet/plugin-api';
import { notifySettings, type NotifyFlags } from '../config/notifySettings.js';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';

/** The last alert is raised as the agent exits, and a slow receiver must not hold up the job. */
const LAST_ALERT_WAIT_MS = 2000;

export interface RunAlerts {
  readonly plugins: readonly Plugin[];
  /** Call it once the log has ended. */
  delivered(): Promise<unknown>;
}

export function runAlerts(context: Context, flags: NotifyFlags): RunAlerts {
  const { longTaskMs, ...settings } = notifySettings(flags, context.notify);
  const { send: onAlert, settled } = createNotifier(settings, warn);
  const hasReceiver = settings.command !== undefined || settings.webhook !== undefined;
  return {
    plugins: hasReceiver ? [alertsPlugin({ onAlert, longTaskMs })] : [],
    delivered: () => Promise.race([settled(), sleep(LAST_ALERT_WAIT_MS)]),
  };
}
