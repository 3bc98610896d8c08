import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { alertsPlugin, createNotifier, type AlertsOptions } from '@tidepet/run';
import { agentProfilesOf, isSourceOf } from '@tidepet/machine';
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

/** The agent is known by its stream. The project is read now, since an agent may delete its folder. */
function runNames({ host }: Context): AlertsOptions['namesOf'] {
  const sources = host.all('sources');
  const project = basename(process.cwd()) || null;
  return ({ format }) => {
    const source = sources.find(({ name }) => name === format);
    const agent = source && agentProfilesOf(sources).find((one) => isSourceOf(one, source));
    return { agent: agent?.name ?? null, project };
  };
}

export function runAlerts(context: Context, flags: NotifyFlags): RunAlerts {
  const { longTaskMs, ...settings } = notifySettings(flags, context.notify);
  const { send: onAlert, settled } = createNotifier(settings, warn);
  const hasReceiver = settings.command !== undefined || settings.webhook !== undefined;
  return {
    plugins: hasReceiver ? [alertsPlugin({ onAlert, longTaskMs, namesOf: runNames(context) })] : [],
    delivered: () => Promise.race([settled(), sleep(LAST_ALERT_WAIT_MS)]),
  };
}
