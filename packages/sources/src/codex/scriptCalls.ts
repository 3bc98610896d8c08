import type { Outcome } from '@tidepet/core';
import type { CallOutput, WorkSink } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS } from '@tidepet/runtime';
import { idOf, toolWork } from '../kit/index.js';
import type { HeldCalls } from './heldCalls.js';
import type { FinishedCall } from './items.js';
import { commandStateOf, printedOutputOf, Script, type InferredCall } from './scripts.js';

const MAX_AWAITED_ITEMS = 64;
const POLLED_PROCESS = /\bsession_id"?\s*:\s*(\d+)/;

interface OpenScript {
  readonly id: string;
  readonly script: Script;
  readonly startMs: number | undefined;
  /** When its latest item ended. Any call that had no item came after that. */
  latestMs?: number | undefined;
  /** The id by which it is polled. */
  cellId?: string;
  output?: CallOutput | undefined;
}

/** A command that was counted when its script ended, and whose item may yet come. */
interface AwaitedItem {
  readonly callId: string;
  readonly script: Script;
  readonly startMs: number;
  readonly endMs: number;
}

/** One thread's scripts. The calls inside them are counted, and the scripts themselves are not. */
export class ScriptCalls {
  readonly #sink: WorkSink;
  readonly #agentId: string;
  readonly #held: HeldCalls;
  readonly #open = new Map<string, OpenScript>();
  readonly #awaited: AwaitedItem[] = [];

  constructor(sink: WorkSink, agentId: string, held: HeldCalls) {
    this.#sink = sink;
    this.#agentId = agentId;
    this.#held = held;
  }

  get(id: string): OpenScript | undefined {
    return this.#open.get(id);
  }

  withCell(cellId: string | undefined): OpenScript | undefined {
    if (cellId === undefined) return undefined;
    return [...this.#open.values()].find((open) => open.cellId === cellId);
  }

  start(id: string, text: string, atMs: number | undefined): void {
    if (this.#open.size >= MAX_OPEN_SPANS) this.stopAll(atMs);
    const script = new Script(text);
    this.#open.set(id, { id, script, startMs: atMs });
    if (!this.#sink.isLive) return;
    // Items come only when their calls end, and until then the pet should be seen at work.
    const { channel } = toolWork(id, script.toolNames[0] ?? 'exec');
    this.#sink.start({ id: `script ${id}`, channel, agentId: this.#agentId }, atMs);
  }

  /** Takes an item of a script that has ended. Returns the id under which its call was counted. */
  claimLate({ work, command, readyMs = NaN }: FinishedCall): string | undefined {
    if (work.toolName !== 'exec_command') return undefined;
    const isOfOpenScript = [...this.#open.values()].some(({ script }) => script.mentions(command));
    const index = this.#awaited.findLastIndex(({ script, startMs, endMs }) => {
      if (Number.isNaN(readyMs)) return !isOfOpenScript && script.mentions(command);
      return readyMs >= startMs && readyMs <= endMs;
    });
    return index === -1 ? undefined : this.#awaited.splice(index, 1)[0]?.callId;
  }

  /** Takes an item of a script that is running. Returns false if there is none. */
  claim(call: FinishedCall): boolean {
    const scripts = [...this.#open.values()];
    const open =
      scripts.find(({ script }) => script.mentions(call.command)) ??
      scripts.find(({ script }) => script.toolNames.includes(call.work.toolName ?? '')) ??
      scripts[0];
    if (open === undefined) return false;
    open.script.add(call);
    const startMs = call.startMs ?? open.latestMs ?? open.startMs;
    open.latestMs = call.endMs;
    this.#held.report(call.work, { ...call, startMs });
    return true;
  }

  end(open: OpenScript, output: unknown, atMs: number | undefined): void {
    const { processId, outcome } = commandStateOf(output);
    const polled = this.#held.withProcess(POLLED_PROCESS.exec(open.script.text)?.[1]);
    open.output = printedOutputOf(output);
    if (polled !== undefined) polled.output = open.output;
    if (polled !== undefined && outcome !== 'unknown') this.#held.end(polled, outcome, atMs);
    this.#close(open, open.script.inferredCalls(output), atMs, idOf(processId));
  }

  stop(open: OpenScript, outcome: Outcome, atMs: number | undefined): void {
    this.#close(open, open.script.lastCall(outcome), atMs);
  }

  stopAll(atMs: number | undefined): void {
    for (const open of [...this.#open.values()]) this.stop(open, 'unknown', atMs);
  }

  #close(open: OpenScript, calls: InferredCall[], endMs?: number, processId?: string): void {
    const { script, startMs } = open;
    this.#open.delete(open.id);
    // Its calls have the time that it stood for, so it ends with no length.
    if (this.#sink.isLive) this.#sink.end(`script ${open.id}`, 'ok', endMs, endMs);
    calls.forEach(({ name, outcome }, index) => {
      const id = index === 0 ? open.id : `${open.id} ${index}`;
      const work = { ...toolWork(id, name, script.text), id, isIdMade: true };
      const call = {
        work,
        startMs: open.latestMs ?? startMs,
        yieldedMs: endMs,
        processId,
        output: open.output,
      };
      if (outcome === 'unknown') this.#held.add(call);
      else this.#held.end(call, outcome, endMs);
      const mayRunOn = outcome === 'unknown' || outcome === 'declined';
      if (!mayRunOn || work.isContinuation) return;
      this.#awaited.push({ callId: id, script, startMs: startMs ?? NaN, endMs: endMs ?? NaN });
      if (this.#awaited.length > MAX_AWAITED_ITEMS) this.#awaited.shift();
    });
  }
}
