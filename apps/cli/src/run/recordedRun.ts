import { runCommand, type Run } from '@tidepet/node';
import { isStoreUrl } from '@tidepet/node/internal';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';
import { liveLabels, type Labels } from '../labels.js';
import { prepareShipping, type Shipment } from '../shipping.js';
import { publishRun } from './publishRun.js';

export interface RunFlags {
  readonly out: string;
  readonly spool?: string;
  /** In milliseconds. */
  readonly shipWait?: number;
  readonly codec?: string;
  readonly report?: string;
  readonly from?: string;
  readonly label?: Labels;
}

export interface RecordedRun extends Pick<Run, 'ended' | 'kill'> {
  /** Waits for the log, then reports it and ships it. */
  finish?(): Promise<void>;
}

/** A log that is bound for a server is written on this machine, and shipped from there. */
export function startRecordedRun(
  context: Context,
  command: readonly string[],
  { out, spool, shipWait, codec, report, from, label }: RunFlags,
): RecordedRun {
  let shipment: Shipment | undefined;
  async function spoolFolder(): Promise<string> {
    shipment = await prepareShipping(context, { url: out, spool, waitMs: shipWait });
    return shipment.local;
  }
  const run = runCommand(command, {
    out: isStoreUrl(out) ? spoolFolder : out,
    plugins: context.host.plugins,
    codec: context.codec(codec),
    from,
    labels: liveLabels(label),
    onWarning: warn,
  });
  async function finish(): Promise<void> {
    const { log } = await run.finished;
    if (log === undefined) return;
    const isTemporary = shipment !== undefined && spool === undefined;
    await publishRun(context, { address: log, isTemporary }, report).catch(warn);
    await shipment?.finish();
  }
  return { ended: run.ended, kill: run.kill, finish };
}
