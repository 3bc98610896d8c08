import { protobufCodec } from '@tidepet/codec-protobuf';
import { createLiveInput } from '@tidepet/sources';
import { hostWithDefaults, printWarning } from '../defaults.js';
import { nothingRecognised } from './hints.js';
import { openFreeLog } from './openFreeLog.js';
import { recordingStopped, recordsSkipped, sourceFailed } from './warnings.js';
/** Output that may be held while the log is being created. */
const MAX_HELD_BYTES = 64 * 1024 * 1024;
const MAX_RECORD_WARNINGS = 3;
/** Records a command's output. Its log is created on the first record, which tells the format. */
export class RunRecording {
    #host;
    #options;
    #command;
    #warn;
    #stopAgent;
    #input;
    #opening;
    #log;
    #held = [];
    /** Unparsed, since short lines take many times their size as records. */
    #heldChunks = [];
    #heldBytes = 0;
    #recordFaultCount = 0;
    #unknownCount = 0;
    #hasFailed = false;
    constructor(options, command, stopAgent) {
        this.#stopAgent = stopAgent;
        this.#host = hostWithDefaults(options.plugins);
        this.#options = options;
        this.#command = command;
        this.#warn = options.onWarning ?? printWarning;
        this.#input = createLiveInput({
            sources: this.#host.all('sources'),
            from: options.from,
            onRecord: (source, record) => this.#record(source, record),
            onWarning: this.#warn,
        });
    }
    /** Never throws, and never waits. */
    write(chunk) {
        this.#guard(() => {
            if (this.#opening === undefined || this.#log !== undefined)
                return this.#input.write(chunk);
            this.#heldBytes += chunk.length;
            if (this.#heldBytes > MAX_HELD_BYTES)
                throw new Error('The log is too slow to create.');
            this.#heldChunks.push(chunk);
        });
    }
    /** Closes the log, and gives its address. */
    async finish() {
        await this.#opening;
        this.#guard(() => this.#input.end());
        if (this.#opening === undefined && !this.#hasFailed)
            this.#warn(nothingRecognised(this.#command));
        await (this.#opening ?? this.#open('unknown'));
        const log = this.#log;
        if (log === undefined)
            return undefined;
        if (this.#unknownCount > 0)
            this.#warn(recordsSkipped(this.#unknownCount));
        await log.close().catch((error) => this.#fail(error));
        return log.address;
    }
    async #open(format) {
        const { out, codec = protobufCodec, labels } = this.#options;
        try {
            const address = typeof out === 'string' ? out : await out();
            this.#log = await openFreeLog(this.#host, address, {
                codec,
                format,
                labels,
                plugins: this.#host.plugins,
                stopAgent: this.#stopAgent,
                onNotice: (notice) => void this.#notice(notice),
            });
            for (const [source, record] of this.#held.splice(0))
                this.#record(source, record);
            for (const chunk of this.#heldChunks.splice(0))
                this.write(chunk);
        }
        catch (error) {
            this.#fail(error);
        }
    }
    #record(source, record) {
        if (this.#hasFailed)
            return;
        if (this.#log === undefined) {
            this.#held.push([source, record]);
            this.#opening ??= this.#open(source.name);
            return;
        }
        try {
            const isKnown = this.#log.recorder.record(source, record);
            // Plain text between the records is usual, and hides no work.
            if (!isKnown && typeof record !== 'string')
                this.#unknownCount++;
        }
        catch (error) {
            if (this.#recordFaultCount++ < MAX_RECORD_WARNINGS)
                this.#warn(sourceFailed(source.name, error));
        }
    }
    /** A notice is a plugin's warning, or a write that has failed. After the second, a flush fails. */
    async #notice(notice) {
        const failure = await this.#log?.recorder.flush().catch((error) => error);
        if (failure !== notice)
            this.#warn(notice);
        if (failure !== undefined)
            this.#fail(failure);
    }
    #guard(work) {
        if (this.#hasFailed)
            return;
        try {
            work();
        }
        catch (error) {
            this.#fail(error);
        }
    }
    #fail(error) {
        if (this.#hasFailed)
            return;
        this.#hasFailed = true;
        this.#held = [];
        this.#heldChunks = [];
        this.#warn(recordingStopped(error));
    }
}
