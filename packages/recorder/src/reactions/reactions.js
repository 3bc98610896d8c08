import { Attachment, } from '@tidepet/plugin-api';
import { Observable, ReplaySubject, Subject, takeUntil } from 'rxjs';
import { FeedbackGuard } from './feedbackGuard.js';
function timerOn(host, delayMs, periodMs) {
    return new Observable((subscriber) => {
        const fire = () => {
            if (periodMs !== undefined)
                cancel = host.clock.schedule(Math.max(1, periodMs), fire);
            subscriber.next(host.nowMs());
            if (periodMs === undefined)
                subscriber.complete();
        };
        let cancel = host.clock.schedule(delayMs, fire);
        return () => cancel();
    });
}
/** Runs each plugin's `react` beside one live log. */
export class Reactions {
    #host;
    #states;
    #events = new Subject();
    #ended = new ReplaySubject(1);
    #attachments = [];
    #feedbackGuards = [];
    /** The kinds of fact that reactions have recorded, as opposed to sources. */
    #ownKinds = new Set();
    constructor(host, states) {
        this.#host = host;
        this.#states = states;
    }
    start(plugin) {
        if (plugin.react === undefined)
            return;
        const attachment = new Attachment(`The plugin ${plugin.name}`, this.#host.warn);
        this.#attachments.push(attachment);
        attachment.start(() => plugin.react?.(this.#runFor(attachment)));
    }
    /** Give it each event once it is synced. */
    add(event) {
        const isFromAgent = event.type === 'fact' ? !this.#ownKinds.has(event.kind) : 'span' in event;
        if (isFromAgent)
            this.#feedbackGuards.forEach((guard) => guard.reset());
        this.#states.add([event]);
        this.#events.next(event);
    }
    /** A reaction may still record as its Observables complete. */
    close() {
        this.#ended.next();
        this.#states.complete();
        this.#events.complete();
        for (const attachment of this.#attachments.toReversed())
            attachment.detach();
    }
    #runFor(attachment) {
        const host = this.#host;
        const feedback = new FeedbackGuard();
        this.#feedbackGuards.push(feedback);
        const write = async (add) => {
            if (attachment.subscription.closed)
                return;
            attachment.attempt(() => {
                feedback.countWrite(host.clock.nowMs());
                add();
            });
            // The recorder itself reports a write that fails.
            await host.flush().catch(() => undefined);
        };
        return {
            name: host.name,
            pet: host.pet,
            get nowMs() {
                return host.nowMs();
            },
            events$: attachment.guard(this.#events),
            projection: (projection) => {
                const states$ = this.#states.observe(projection);
                if (states$ !== undefined)
                    return attachment.guard(states$);
                throw new Error(`List ${projection.name} under the plugin's projections, to react to it.`);
            },
            timer: (delayMs, periodMs) => {
                return attachment.guard(timerOn(host, delayMs, periodMs).pipe(takeUntil(this.#ended)));
            },
            record: (definition, data, options) => {
                return write(() => {
                    host.addFact(definition, data, options);
                    this.#ownKinds.add(definition.kind);
                });
            },
            touch: (kind, x, y) => write(() => host.addTouch(kind, x, y)),
            warn: host.warn,
            ...(host.stop && { stop: host.stop }),
        };
    }
}
