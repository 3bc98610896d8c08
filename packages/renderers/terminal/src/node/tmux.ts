import { execFileSync } from 'node:child_process';

const TIMEOUT_MS = 2000;
const PANE_ID = /^%\d+$/;

export type Jump = 'done' | 'not-in-tmux' | 'no-pane' | 'pane-gone';

/** Runs a command on the tmux server that this process is in. Gives undefined if that fails. */
function tmux(...args: string[]): string | undefined {
  if (!process.env.TMUX) return undefined;
  try {
    const options = { encoding: 'utf8', stdio: 'pipe', timeout: TIMEOUT_MS } as const;
    return execFileSync('tmux', args, options).trim();
  } catch {
    return undefined;
  }
}

/** Shows a pane, in whichever window and session it is. */
export function jumpToPane(pane: string | null | undefined): Jump {
  if (!pane || !PANE_ID.test(pane)) return 'no-pane';
  if (!process.env.TMUX) return 'not-in-tmux';
  const selected = tmux('select-window', '-t', pane, ';', 'select-pane', '-t', pane);
  if (selected === undefined) return 'pane-gone';
  tmux('switch-client', '-t', pane);
  return 'done';
}

/** The names of the terminal that tmux itself is shown in. */
export function outerTerminalNames(): string | undefined {
  return tmux('display-message', '-p', '#{client_termname} #{client_termtype}');
}

/**
 * tmux drops a notification unless its pane may pass sequences through. This lets our own pane do
 * so, and returns the function that puts the setting back.
 */
export function allowPassthrough(): () => void {
  const pane = process.env.TMUX_PANE;
  if (!pane) return () => undefined;
  const option = ['-p', '-t', pane, 'allow-passthrough'];
  const before = tmux('show-options', '-v', ...option);
  // `all` also works while the pane is hidden, and came with tmux 3.4.
  if (tmux('set-option', ...option, 'all') === undefined) tmux('set-option', ...option, 'on');
  return () =>
    void (before ? tmux('set-option', ...option, before) : tmux('set-option', '-u', ...option));
}
