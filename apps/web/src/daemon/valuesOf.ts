import type { Observable, ObservableNotification } from 'rxjs';
import { materialize } from 'rxjs';

/** An Observable's values, for `for await`. Those that come early are queued. */
export async function* valuesOf<Value>(source$: Observable<Value>): AsyncGenerator<Value> {
  const queue: ObservableNotification<Value>[] = [];
  let wake = (): void => undefined;
  const subscription = source$.pipe(materialize()).subscribe((notification) => {
    queue.push(notification);
    wake();
  });
  try {
    for (;;) {
      const notification = queue.shift();
      if (notification === undefined) await new Promise<void>((resolve) => (wake = resolve));
      else if (notification.kind === 'N') yield notification.value;
      else if (notification.kind === 'E') throw notification.error;
      else return;
    }
  } finally {
    subscription.unsubscribe();
  }
}
