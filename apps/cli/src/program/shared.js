import { Option } from 'commander';
import { limitHeapGrowth } from '../io/limitHeapGrowth.js';
import { collectLabel, listOf } from './values.js';
export const GATES = ['errors', 'loops', 'empty'];
/** A command's code loads only when it runs, so that the others start quickly. */
export function lazily(load) {
    return async function action() {
        const [{ loadContext }, body] = await Promise.all([import('../context.js'), load()]);
        const context = await loadContext(this.optsWithGlobals());
        limitHeapGrowth();
        const args = [...this.processedArgs, this.opts()];
        process.exitCode = (await body(context, ...args)) ?? process.exitCode;
    };
}
/** Adds INPUT, and the flags that say how to read it. */
export function takingInput(command, argument = '<input>') {
    return command
        .argument(argument, "a log, a recording, a tape or an agent's output; - is standard input")
        .option('--from <format>', 'read it as this format (default: recognised by content)')
        .option('--trace <id>', 'which one to read, of a file with several traces');
}
export function forceOption() {
    return new Option('--force', 'replace what is already there');
}
export function codecOption() {
    return new Option('--codec <name>', "protobuf (the default), msgpack, json or a plugin's");
}
export function labelOption() {
    return new Option('--label <key=value>', 'a label for the log; repeat it for more').argParser(collectLabel);
}
export function skinOption() {
    return new Option('--skin <name>', "the creature: whale (the default) or a plugin's");
}
export function failOnOption() {
    return new Option('--fail-on <gates>', `exit 1 on any of: ${GATES.join(',')}`).argParser(listOf(GATES));
}
