import { Attachment, } from '@tidepet/plugin-api';
import { of, throttle } from 'rxjs';
import { guardedStreams } from './guardedStreams.js';
/** The outputs of one player. Each has one Subscription, and they close in reverse order. */
export class Outputs {
    /** An output leaves once it has closed, so that a long-lived player does not hold it. */
    #closers = new Set();
    #warn;
    constructor(warn) {
        this.#warn = warn;
    }
    /** A slow renderer skips to the latest scene. */
    addRenderer(renderer, scenes$) {
        const attachment = this.#attach('A renderer', () => renderer.close?.());
        const draw = (scene) => {
            const pending = renderer.draw(scene);
            return pending === undefined ? of(scene) : Promise.resolve(pending);
        };
        attachment
            .guard(scenes$)
            .pipe(throttle(draw, { leading: true, trailing: true }))
            .subscribe();
        return attachment.subscription;
    }
    addAudio(output, cues$) {
        const attachment = this.#attach('An audio output', () => output.close());
        attachment
            .guard(cues$)
            .subscribe((cue) => (cue ? output.play(cue.voices, cue.atSeconds) : output.silence()));
        return attachment.subscription;
    }
    addPlugin(plugin, streams) {
        const attachment = this.#attach(`The plugin ${plugin.name}`, () => undefined);
        const guarded = guardedStreams(streams, attachment);
        attachment.start(() => plugin.connect?.(guarded));
        return attachment.subscription;
    }
    async close() {
        for (const close of [...this.#closers].reverse())
            await close();
    }
    #attach(what, release) {
        const attachment = new Attachment(what, this.#warn);
        let released;
        const close = async () => {
            attachment.detach();
            await released;
        };
        attachment.subscription.add(() => {
            released = (async () => release())()
                .catch((error) => attachment.report(error))
                .finally(() => this.#closers.delete(close));
        });
        this.#closers.add(close);
        return attachment;
    }
}
