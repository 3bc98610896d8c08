import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand, type Run } from '@tidepet/run';
import { isStoreUrl } from '@tidepet/history';
import type { NotifyFlags } from '../config/notifySettings.js';
import type { Context } from '../context.js';
import { say, warn } from '../io/messages.js';
import { liveLabels, type Labels } from '../labels.js';
import { limitsOf, type LimitFlags } from '../program/limitOptions.js';
import { prepareShipping, type Shipment } from '../shipping.js';
import { publishRun } from './publishRun.js';
import { runAlerts } from './runAlerts.js';
import { skinLabel } from './skinLabel.js';

export interface RunFlags extends LimitFlags, NotifyFlags {
  readonly out?: string;
  readonly progress?: boolean;
  readonly spool?: string;
  /** In milliseconds. */
  readonly shipWait?: number;
  readonly codec?: string;
  readonly report?: string;
  readonly skin?: string;
  readonly from?: string;
  readonly follow?: boolean;
  readonly label?: Labels;
}

export interface RecordedRun extends Pick<Run, 'ended'> {
  /** Waits for the log, then reports it and ships it. */
  finish(): Promise<void>;
}

/** The others are about a log, and there is none. */
const UNRECORDED_WARNINGS = ['limit-not-enforced', 'command-stopped'];

/** If the agent has deleted the working folder, relative paths must lead to the one now there. */
function reenterFolder(): void {
  try {
    process.chdir(process.cwd());
  } catch {
    // It is still gone, so the log is not in it.
  }
}

/** Outside the project, where the agent could commit it. */
async function temporaryLog(): Promise<string> {
  return join(await mkdtemp(join(tmpdir(), 'tidepet-')), 'run');
}

/** A log that is bound for a server is written on this machine, and shipped from there. */
export async function startRecordedRun(
  context: Context,
  command: readonly string[],
  flags: RunFlags,
): Promise<RecordedRun> {
  const { out, spool, shipWait, codec, report, from, label } = flags;
  let shipment: Shipment | undefined;
  async function spoolFolder(url: string): Promise<string> {
    shipment = await prepareShipping(context, { url, spool, waitMs: shipWait });
    return shipment.local;
  }
  const skin = await skinLabel(context, command, flags.skin);
  const alerts = runAlerts(context, flags);
  const run = runCommand(command, {
    ...context.usageOptions,
    out: out !== undefined && isStoreUrl(out) ? () => spoolFolder(out) : (out ?? temporaryLog),
    plugins: [...context.host.plugins, ...alerts.plugins],
    codec: context.codec(codec),
    from,
    follow: context.follow && flags.follow !== false,
    labels: liveLabels({ ...skin, ...label }),
    limits: limitsOf(flags),
    forwardSignals: true,
    onWarning: warn,
    onProgress: flags.progress ? (line) => say(`tidepet: ${line}`) : undefined,
  });
  async function finish(): Promise<void> {
    const { log } = await run.finished;
    if (log === undefined) return;
    reenterFolder();
    const isTemporary = shipment !== undefined && spool === undefined;
    await publishRun(context, { address: log, isTemporary }, report).catch(warn);
    await Promise.all([shipment?.finish(), alerts.delivered()]);
  }
  return { ended: run.ended, finish };
}

/** After a fault in the settings or a plugin. The limits that need no log still hold. */
export function startUnrecordedRun(
  fault: unknown,
  command: readonly string[],
  flags: RunFlags,
): RecordedRun {
  warn(fault);
  warn('The command is not being recorded.');
  const run = runCommand(command, {
    out: () => Promise.reject(fault),
    limits: limitsOf(flags),
    forwardSignals: true,
    onWarning: (warning) =>
      UNRECORDED_WARNINGS.includes(warning.code) ? warn(warning) : undefined,
  });
  return { ended: run.ended, finish: async () => void (await run.finished) };
}
