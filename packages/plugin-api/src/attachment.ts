import { describeError, PetError } from '@tidepet/core';
import { Observable, Subscription, type Observer, type OperatorFunction } from 'rxjs';

type Listener<Value> = Partial<Observer<Value>> | ((value: Value) => void) | null;

function detached(what: string, error: unknown): PetError {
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
  readonly subscription = new Subscription();
  readonly #what: string;
  readonly #onWarning: (warning: PetError) => void;

  /** `what` begins the warning, such as "A renderer". */
  constructor(what: string, onWarning: (warning: PetError) => void) {
    this.#what = what;
    this.#onWarning = onWarning;
  }

  /** Neither a throw nor a rejection gets past this. */
  attempt(work: () => unknown): void {
    try {
      const result = work() as Partial<Promise<unknown>> | undefined;
      if (typeof result?.catch === 'function') void result.catch((error) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * Calls a plugin's entry point, and keeps the subscription that it may return or resolve with. If
   * it is asynchronous, this gives a promise of its end, which never rejects.
   */
  start(connect: () => unknown): Promise<void> | undefined {
    const keep = (result: unknown): void => {
      const subscription = result as Subscription | undefined;
      if (typeof subscription?.unsubscribe === 'function') this.subscription.add(subscription);
    };
    let starting: Promise<void> | undefined;
    this.attempt(() => {
      const result = connect() as Partial<Promise<unknown>> | undefined;
      if (typeof result?.then !== 'function') return keep(result);
      starting = Promise.resolve(result)
        .then(keep)
        .catch((error) => this.fail(error));
    });
    return starting;
  }

  /** The same values, for subscribers that belong to this attachment. */
  guard<Value>(source$: Observable<Value>): Observable<Value> {
    return new GuardedObservable(source$, this);
  }

  fail(error: unknown): void {
    if (!this.subscription.closed) this.report(error);
    this.detach();
  }

  report(error: unknown): void {
    this.#onWarning(detached(this.#what, error));
  }

  detach(): void {
    try {
      this.subscription.unsubscribe();
    } catch (error) {
      this.report(error);
    }
  }
}

/** RxJS throws a subscriber's error again from a timer, which would end the process. */
class GuardedObservable<Value> extends Observable<Value> {
  readonly #attachment: Attachment;

  constructor(source$: Observable<Value>, attachment: Attachment) {
    super((subscriber) => {
      attachment.subscription.add(subscriber);
      if (subscriber.closed) return undefined;
      // Ending a subscriber runs the plugin's teardowns, and RxJS throws their errors at the caller.
      return source$.subscribe({
        next: (value) => subscriber.next(value),
        error: (cause) => attachment.attempt(() => subscriber.error(cause)),
        complete: () => attachment.attempt(() => subscriber.complete()),
      });
    });
    this.#attachment = attachment;
  }

  override subscribe(
    listener?: Listener<Value>,
    error?: ((error: unknown) => void) | null,
    complete?: (() => void) | null,
  ): Subscription {
    // An operator's own subscriber passes its errors down the pipe.
    if (listener && 'unsubscribe' in listener) return super.subscribe(listener);
    const attachment = this.#attachment;
    const observer =
      typeof listener === 'object' && listener ? listener : { next: listener, error, complete };
    return super.subscribe({
      next: (value) => attachment.attempt(() => observer.next?.(value)),
      error: (cause) => {
        if (observer.error) attachment.attempt(() => observer.error?.(cause));
        else attachment.fail(cause);
      },
      complete: () => attachment.attempt(() => observer.complete?.()),
    });
  }

  override pipe(...operators: OperatorFunction<never, unknown>[]): Observable<never> {
    const piped$ = super.pipe(...(operators as []));
    return this.#attachment.guard(piped$) as Observable<never>;
  }
}
