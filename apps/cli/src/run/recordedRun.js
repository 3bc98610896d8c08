import { runCommand } from '@tidepet/node';
import { isStoreUrl } from '@tidepet/node/internal';
import { warn } from '../io/messages.js';
import { liveLabels } from '../labels.js';
import { prepareShipping } from '../shipping.js';
import { publishRun } from './publishRun.js';
/** A log that is bound for a server is written on this machine, and shipped from there. */
export function startRecordedRun(context, command, { out, spool, shipWait, codec, report, from, label }) {
    let shipment;
    async function spoolFolder() {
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
    async function finish() {
        const { log } = await run.finished;
        if (log === undefined)
            return;
        const isTemporary = shipment !== undefined && spool === undefined;
        await publishRun(context, { address: log, isTemporary }, report).catch(warn);
        await shipment?.finish();
    }
    return { ended: run.ended, kill: run.kill, finish };
}
