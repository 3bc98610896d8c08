import { protobufCodec } from '@tidepet/codec-protobuf';
import { demoEvents } from '@tidepet/runtime';
import { writeLogAtomically } from '@tidepet/store-file';
import { runTidepet } from '@tidepet/test-support';
/** Its standard output. It must succeed. */
export async function tidepet(...args) {
    const { code, stdout, stderr } = await runTidepet(args);
    if (code !== 0)
        throw new Error(`tidepet ${args[0]} exited with ${code}: ${stderr}`);
    return stdout;
}
export async function summaryByNode(input) {
    return JSON.parse(await tidepet('info', input, '--json'));
}
/** It lasts 86 seconds, fails at 10.8, and waits for a person from 31 to 59. */
export async function writeDemoLog(path, labels = {}) {
    const events = demoEvents().map((event) => event.type === 'birth' ? { ...event, pet: { ...event.pet, labels } } : event);
    await writeLogAtomically({ path, codec: protobufCodec, events: [events] });
}
