import { PetError } from '@tidepet/core';
import type { Alert } from '@tidepet/projections';
import { commandReceiver, webhookReceiver, type Receiver } from './receivers.js';

/** For each receiver. One that hangs then holds only so many processes or sockets. */
const MAX_DELIVERIES = 32;

export interface NotifySettings {
  /** A shell command, which is given each alert as JSON on standard input. */
  readonly command?: string | undefined;
  /** Each alert is posted here as JSON. */
  readonly webhook?: string | undefined;
  /** The webhook is sent the project's name too. */
  readonly project?: boolean | undefined;
}

export interface Notifier {
  /** It returns at once, and never throws. */
  send(alert: Alert): void;
  /** Resolves once the alerts that were sent so far have arrived or failed. */
  settled(): Promise<unknown>;
}

function notDelivered(receiver: string, check: string): PetError {
  return new PetError({
    code: 'alert-not-delivered',
    message: `An alert did not reach the ${receiver}.`,
    check,
    remedy: `Check --notify-${receiver}. Recording goes on, and later alerts are still sent.`,
  });
}

export function createNotifier(
  { command, webhook, project = false }: NotifySettings,
  onWarning: (warning: PetError) => void,
): Notifier {
  const lines: { name: string; receive: Receiver; pending: Set<Promise<void>> }[] = [];
  const add = (name: string, receive: Receiver): number =>
    lines.push({ name, receive, pending: new Set() });
  if (command !== undefined) add('command', commandReceiver(command));
  if (webhook !== undefined) add('webhook', webhookReceiver(webhook, project));

  function deliver({ name, receive, pending }: (typeof lines)[number], alert: Alert): void {
    if (pending.size >= MAX_DELIVERIES) {
      return onWarning(notDelivered(name, `It still has ${MAX_DELIVERIES} alerts in hand.`));
    }
    const delivery: Promise<void> = receive(alert)
      .catch(() => 'It could not be started.')
      .then((fault) => {
        pending.delete(delivery);
        if (fault !== undefined) onWarning(notDelivered(name, fault));
      });
    pending.add(delivery);
  }

  return {
    send: (alert) => lines.forEach((line) => deliver(line, alert)),
    settled: () => Promise.all(lines.flatMap(({ pending }) => [...pending])),
  };
}
