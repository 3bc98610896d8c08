import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchDirectory } from '../harness/scratch.js';

const SHARED = join(ROOT, '../shared');
/** A main session's file, and not a subagent's. */
const TRANSCRIPT =
  /(?:^samples\/claude-transcript|^captures\/claude-.*\/session\/[^/]+)\/[^/]+\.jsonl$/;
const TIME = /\d{4}-\d\d-\d\dT[\d:.]{12}Z/g;
const EPOCH_MS = /(?<="(?:startTime|sentAtMs)":)\d+/g;
const UUID = /\b[\da-f]{8}(?=(?:-[\da-f]{4}){3}-[\da-f]{12}\b)/g;
const API_ID = /\b(?:msg|req|toolu)_(?=\w+")/g;
const SESSION_ID = /(?<="sessionId":")[^"]+/g;
const PAUSE_MS = 60_000;

interface Transcript {
  readonly text: string;
  readonly startMs: number;
  readonly durationMs: number;
}

function realTranscripts(): Transcript[] {
  const paths = readdirSync(SHARED, { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => TRANSCRIPT.test(path))
    .sort()
    .map((path) => {
      const text = readFileSync(join(SHARED, path), 'utf8');
      const timesMs = (text.match(TIME) ?? []).map((time) => Date.parse(time));
      const startMs = Math.min(...timesMs);
      return { text, startMs, durationMs: Math.max(...timesMs) - startMs };
    });
}

/** A folder that is laid out as Claude Code's own, with its real transcripts again and again. */
export class ClaudeHistory {
  readonly home = scratchDirectory();
  readonly projects = join(this.home, 'projects');
  readonly #originals = realTranscripts();
  readonly #timeScale: number;
  #copyCount = 0;
  #nowMs = Date.UTC(2024, 0, 1);

  /** A `timeScale` below 1 shortens the time between lines. */
  constructor({ timeScale = 1 } = {}) {
    this.#timeScale = timeScale;
    mkdirSync(join(this.projects, 'project'), { recursive: true });
  }

  /** Adds at least this much to the session with this number, and gives its path. */
  append(session: number, byteCount: number): string {
    const sessionId = `00000000-0000-4000-8000-${String(session).padStart(12, '0')}`;
    const path = join(this.projects, 'project', `${sessionId}.jsonl`);
    const file = openSync(path, 'a');
    for (let written = 0; written < byteCount;) {
      written += writeSync(file, this.#nextCopy().replace(SESSION_ID, sessionId));
    }
    closeSync(file);
    return path;
  }

  /** It has ids of its own, and begins a minute after the last one ended. */
  #nextCopy(): string {
    const copy = this.#copyCount++;
    const { text, startMs, durationMs } = this.#originals[
      copy % this.#originals.length
    ] as Transcript;
    const copyStartMs = this.#nowMs;
    const movedMs = (epochMs: number): number => {
      return copyStartMs + Math.round((epochMs - startMs) * this.#timeScale);
    };
    this.#nowMs = movedMs(startMs + durationMs + PAUSE_MS);
    return text
      .replace(TIME, (time) => new Date(movedMs(Date.parse(time))).toISOString())
      .replace(EPOCH_MS, (epochMs) => String(movedMs(Number(epochMs))))
      .replace(UUID, (start) =>
        ((parseInt(start, 16) + copy) % 2 ** 32).toString(16).padStart(8, '0'),
      )
      .replace(API_ID, `$&${copy}x`);
  }
}
