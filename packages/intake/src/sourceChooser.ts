import type { Source } from '@tidepet/plugin-api';

/** The source of a record that stands alone, such as a hook's event. */
export function sourceOf(sources: readonly Source[], record: unknown): Source | undefined {
  const claimants = sources.filter((source) => source.recognises(record));
  return claimants.find((source) => !source.isImitated) ?? claimants[0];
}

/** Says whose each record of one input is. An input may hold several agents' records in turn. */
export class SourceChooser {
  readonly #sources: readonly Source[];
  /** Those that the records before the first recognised one have not ruled out. */
  #candidates: readonly Source[];
  #current: Source | undefined;

  constructor(sources: readonly Source[]) {
    this.#sources = sources;
    this.#candidates = sources;
  }

  /** Not every record shows its format, so one that no source recognises stays with the last. */
  choose(record: unknown): Source | undefined {
    const current = this.#current;
    if (current === undefined) {
      this.#candidates = this.#candidates.filter((source) => !source.rulesOut?.(record));
      this.#current = sourceOf(this.#candidates, record);
    } else if (!current.keeps?.(record) && (current.isImitated || !current.recognises(record))) {
      this.#current = sourceOf(this.#sources, record) ?? current;
    }
    return this.#current;
  }
}
