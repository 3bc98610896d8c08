import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A small Claude Code session in a scratch home, written a line at a time. */
export class ClaudeSession {
  readonly id: string;
  readonly cwd: string;
  readonly path: string;

  constructor(home: string, id: string, cwd = '/work/SECRET-shop') {
    this.id = id;
    this.cwd = cwd;
    this.path = join(home, '.claude/projects/-work', `${id}.jsonl`);
  }

  /** A hook's event of this session. */
  hook(name: string, fields: object = {}): object {
    const { id, path, cwd } = this;
    return { session_id: id, transcript_path: path, cwd, hook_event_name: name, ...fields };
  }

  line(type: string, message: object, atMs = Date.now()): string {
    const timestamp = new Date(atMs).toISOString();
    return `${JSON.stringify({ type, message, timestamp, sessionId: this.id, cwd: this.cwd })}\n`;
  }

  prompt(atMs?: number): string {
    return this.line('user', { content: 'go' }, atMs);
  }

  /** A reply that asks for one call, and used ten tokens of input. */
  request(id: string, atMs?: number): string {
    const content = [{ type: 'tool_use', id, name: 'Bash', input: { command: id } }];
    const reply = { id: `msg_${id}`, model: 'claude-sonnet-4-5', usage: { input_tokens: 10 } };
    return this.line('assistant', { ...reply, content }, atMs);
  }

  result(id: string, isError = false, atMs?: number, content = 'Exit code 1'): string {
    const block = { type: 'tool_result', tool_use_id: id, is_error: isError, content };
    return this.line('user', { content: [block] }, atMs);
  }

  call(id: string, isError = false, atMs?: number): string {
    return this.request(id, atMs) + this.result(id, isError, atMs);
  }

  lastReply(atMs?: number): string {
    const content = [{ type: 'text', text: 'done' }];
    return this.line('assistant', { content, stop_reason: 'end_turn' }, atMs);
  }

  append(...texts: string[]): void {
    mkdirSync(dirname(this.path), { recursive: true });
    appendFileSync(this.path, texts.join(''));
  }
}
