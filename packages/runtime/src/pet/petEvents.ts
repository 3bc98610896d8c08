import type { LogEvent } from '@tidepet/core';
import type { LogReader } from '@tidepet/log';
import { observeBatches } from '@tidepet/projections';
import type { Recorder } from '@tidepet/recorder';
import {
  BehaviorSubject,
  concatWith,
  defer,
  filter,
  finalize,
  firstValueFrom,
  ignoreElements,
  mergeMap,
  type Observable,
} from 'rxjs';

/** A pet's log from its origin, for each subscription. It ends as the recording does. */
export class PetEvents {
  readonly events$: Observable<LogEvent>;
  readonly #recordingOver = new AbortController();
  readonly #followerCount = new BehaviorSubject(0);

  /** `reopen` serves those who subscribe once the recording is over, when `reader` may be closed. */
  constructor(recorder: Recorder, reader: LogReader, reopen: () => Promise<LogReader>) {
    const { signal } = this.#recordingOver;
    const ending$ = recorder.events$.pipe(ignoreElements());
    const onOver = (): void => this.#recordingOver.abort();
    ending$.subscribe({ complete: onOver, error: onOver });
    const followed$ = defer(() => {
      this.#countFollowers(1);
      return observeBatches(reader, true, signal).pipe(finalize(() => this.#countFollowers(-1)));
    });
    const stored$ = defer(reopen).pipe(
      mergeMap((own) => observeBatches(own, false).pipe(finalize(() => void own.close()))),
    );
    this.events$ = defer(() => (signal.aborted ? stored$ : followed$)).pipe(
      mergeMap((batch) => batch.events),
      concatWith(ending$),
    );
  }

  /** Once the recording is over, resolves when each follower has been given all of it. */
  async delivered(): Promise<void> {
    await firstValueFrom(this.#followerCount.pipe(filter((count) => count === 0)));
  }

  #countFollowers(change: number): void {
    this.#followerCount.next(this.#followerCount.value + change);
  }
}
