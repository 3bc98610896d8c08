import type { TurnEnding, WorkSink } from '@tidepet/plugin-api';
import {
  endingOfApiError,
  fieldsOf,
  INTERRUPTED,
  SUCCEEDED,
  TurnFacts,
  UNTOLD,
  type Fields,
} from '../kit/index.js';

/** Finds the turns, retries and compactions in one rollout's lines. */
export class RolloutTurns {
  readonly #facts: TurnFacts;
  readonly #agentId: string;
  /** A task that only compacts has no prompt and no reply, and is no turn. */
  #task: { readonly atMs: number | undefined } | undefined;
  #error: Fields | undefined;

  constructor(sink: WorkSink, agentId: string) {
    this.#facts = new TurnFacts(sink, ['compactions']);
    this.#agentId = agentId;
  }

  readEvent(event: Fields, atMs: number | undefined): void {
    const { type } = event;
    if (type === 'stream_error') this.#facts.retry(atMs, undefined, this.#agentId);
    if (this.#agentId !== '') return;
    if (type === 'task_started') {
      this.#facts.endIfOpen(UNTOLD, atMs);
      this.#task = { atMs };
    } else if (type === 'user_message' || fieldsOf(event.item).type === 'UserMessage') {
      // A message that is sent during a task steers it. Early releases have no tasks.
      if (this.#task === undefined) this.#facts.begin(atMs);
      else this.sawWork();
    } else if (type === 'error') {
      this.#error = event;
    } else if (type === 'task_complete' && (event.error || this.#error)) {
      const { message = event.error, codex_error_info: kind } = fieldsOf(
        event.error ?? this.#error,
      );
      this.sawWork();
      this.#end(endingOfApiError(kind, message), atMs);
    } else if (type === 'task_complete' || type === 'turn_aborted') {
      this.#end(type === 'task_complete' ? SUCCEEDED : INTERRUPTED, atMs);
    }
  }

  /** The model has replied, so the task is a turn, and any error before this was not its end. */
  sawWork(): void {
    this.#error = undefined;
    if (this.#task !== undefined && !this.#facts.isOpen) this.#facts.begin(this.#task.atMs);
  }

  compaction(atMs: number | undefined): void {
    this.#facts.compaction(atMs, this.#agentId);
  }

  #end(ending: TurnEnding, atMs: number | undefined): void {
    if (this.#facts.isOpen || this.#task === undefined) this.#facts.end(ending, atMs);
    this.#task = undefined;
    this.#error = undefined;
  }
}
