import QuickLRU from 'quick-lru';

/**
 * Keeps at least the `keptCount` entries that were used last, and at most twice that many, so that
 * a reader's memory is bounded on endless input.
 */
export class RecentMap<Value> extends QuickLRU<string, Value> {
  constructor(keptCount = 4096) {
    super({ maxSize: keptCount });
  }
}
