import { openLog } from '@tidepet/log';
import { openLiveRecorder, } from '@tidepet/recorder';
import { PluginHost, } from '@tidepet/plugin-api';
import { LogPlayer } from '@tidepet/player';
function parsed(record) {
    if (typeof record !== 'string' || !/^\s*[{[]/.test(record))
        return record;
    try {
        return JSON.parse(record);
    }
    catch {
        return record;
    }
}
class RecordingPlayer extends LogPlayer {
    #recorder;
    #reader;
    #sources;
    #removeBarrier;
    #latestSource;
    #closing;
    constructor({ recorder, reader, sources, projections, clock }) {
        super({
            reader,
            clock,
            projections,
            follow: true,
            onLiveTouch: (kind, x, y) => recorder.touch(kind, x, y),
        });
        this.#recorder = recorder;
        this.#reader = reader;
        this.#sources = sources;
        this.#latestSource = sources.length === 1 ? sources[0] : undefined;
        this.#removeBarrier = clock?.addBarrier?.(() => this.#settle());
    }
    startWork(work) {
        const open = this.#recorder.startWork(work);
        return { end: (outcome) => open.end(outcome).then(() => this.#readBack()) };
    }
    async record(fact, data, options) {
        await this.#recorder.recordFact(fact, data, options);
        await this.#readBack();
    }
    async ingest(given) {
        const record = parsed(given);
        // Not every record of a format says which format it is.
        const source = this.#sources.find((candidate) => candidate.recognises(record)) ?? this.#latestSource;
        if (source === undefined)
            return false;
        this.#latestSource = source;
        const isKnown = this.#recorder.record(source, record);
        await this.#recorder.flush();
        return isKnown;
    }
    close() {
        this.#removeBarrier?.();
        return (this.#closing ??= this.#recorder
            .close()
            .then(() => this.#readBack())
            .finally(() => super.close())
            .finally(() => this.#reader.close()));
    }
    /** So that the summary and the projections hold what was just recorded. */
    #readBack() {
        return this.caughtUpTo(this.#recorder.syncedPosition);
    }
    async #settle() {
        // A failed write has been reported to its caller, or as a warning.
        await this.#recorder.drain().catch(() => undefined);
        await this.#readBack();
    }
}
export async function createPet(options) {
    const { store, codec, name = 'pet' } = options;
    const host = new PluginHost(options.plugins ?? []);
    const sources = [...(options.sources ?? []), ...host.all('sources')];
    const codecs = [codec, ...host.all('codecs')];
    const format = (sources.length === 1 && sources[0]?.name) || 'live';
    const earlyNotices = [];
    let warn = (notice) => void earlyNotices.push(notice);
    const onNotice = (notice) => warn(notice);
    const recorder = await openLiveRecorder({
        ...options,
        plugins: host.plugins,
        name,
        format,
        resumeCodecs: codecs,
        onNotice,
    });
    let pet;
    try {
        const reader = await openLog({ store, name, codecs, onNotice });
        const { projections } = host;
        pet = new RecordingPlayer({ recorder, reader, sources, projections, clock: options.clock });
        await pet.start();
    }
    catch (error) {
        await (pet ?? recorder).close().catch(() => undefined);
        throw error;
    }
    warn = pet.warn.bind(pet);
    earlyNotices.forEach(warn);
    for (const renderer of options.renderers ?? [])
        pet.addRenderer(renderer);
    for (const output of options.audio ?? [])
        pet.addAudio(output);
    for (const plugin of host.plugins)
        if (plugin.connect)
            pet.addPlugin(plugin);
    return pet;
}
