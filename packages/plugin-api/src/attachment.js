import { describeError, PetError } from '@tidepet/core';
import { Observable, Subscription } from 'rxjs';
function detached(what, error) {
    return new PetError({
        code: 'output-detached',
        message: `${what} failed, and was detached.`,
        check: describeError(error),
        remedy: 'The log is unharmed. Fix or remove it.',
        cause: error,
    });
}
/** Runs code that a user supplied. Its first failure detaches it, with one warning. */
export class Attachment {
    /** Closed once it is detached. */
    subscription = new Subscription();
    #what;
    #warn;
    /** `what` begins the warning, such as "A renderer". */
    constructor(what, warn) {
        this.#what = what;
        this.#warn = warn;
    }
    /** Neither a throw nor a rejection gets past this. */
    attempt(work) {
        try {
            const result = work();
            if (typeof result?.catch === 'function')
                void result.catch((error) => this.fail(error));
        }
        catch (error) {
            this.fail(error);
        }
    }
    /** Calls a plugin's entry point, and keeps the subscription that it may return. */
    start(connect) {
        this.attempt(() => {
            const result = connect();
            if (typeof result?.unsubscribe === 'function')
                this.subscription.add(result);
            return result;
        });
    }
    /** The same values, for subscribers that belong to this attachment. */
    guard(source$) {
        return new GuardedObservable(source$, this);
    }
    fail(error) {
        if (!this.subscription.closed)
            this.report(error);
        this.detach();
    }
    report(error) {
        this.#warn(detached(this.#what, error));
    }
    detach() {
        try {
            this.subscription.unsubscribe();
        }
        catch (error) {
            this.report(error);
        }
    }
}
/** RxJS throws a subscriber's error again from a timer, which would end the process. */
class GuardedObservable extends Observable {
    #attachment;
    constructor(source$, attachment) {
        super((subscriber) => {
            attachment.subscription.add(subscriber);
            return subscriber.closed ? undefined : source$.subscribe(subscriber);
        });
        this.#attachment = attachment;
    }
    subscribe(listener, error, complete) {
        // An operator's own subscriber passes its errors down the pipe.
        if (listener && 'unsubscribe' in listener)
            return super.subscribe(listener);
        const attachment = this.#attachment;
        const observer = typeof listener === 'object' && listener ? listener : { next: listener, error, complete };
        return super.subscribe({
            next: (value) => attachment.attempt(() => observer.next?.(value)),
            error: (cause) => {
                if (observer.error)
                    attachment.attempt(() => observer.error?.(cause));
                else
                    attachment.fail(cause);
            },
            complete: () => attachment.attempt(() => observer.complete?.()),
        });
    }
    pipe(...operators) {
        const piped$ = super.pipe(...operators);
        return this.#attachment.guard(piped$);
    }
}
