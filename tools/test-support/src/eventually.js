import { setTimeout as sleep } from 'node:timers/promises';
const PATIENCE_MS = 90000;
/** Polls until `read` gives something truthy. A failure counts as "not yet". */
export async function eventually(read) {
    const deadlineMs = Date.now() + PATIENCE_MS;
    let cause;
    while (Date.now() < deadlineMs) {
        try {
            const value = await read();
            if (value)
                return value;
        }
        catch (error) {
            cause = error;
        }
        await sleep(50);
    }
    throw new Error(`This never came true: ${read.toString()}`, { cause });
}
