import { alertTitle, type Alert } from '@tidepet/projections';
import { firstValueFrom, fromEvent, timer, type Observable } from 'rxjs';
import { setAttributes, setShown } from '../dom.js';
import { withStorage } from '../page/storage.js';
import { changeIcon, iconButton } from '../page/widgets.js';

const WANTED_KEY = 'tidepet-notifications';
const TURN_ON = 'Notify me when a pet needs me';
const TURN_OFF = 'Stop notifying me';
/** Every window hears of an alert well within this time. */
const CLAIM_MS = 60_000;
const BLOCKED = "Notifications are blocked. Allow them in the browser's settings for this site.";

export interface NotificationOptions {
  readonly alerts$: Observable<Alert>;
  readonly onOpen: (alert: Alert) => void;
  readonly onRefusal: (text: string) => void;
}

/** Browsers offer both only at a loopback or HTTPS address. */
const isOffered = 'Notification' in window && 'locks' in navigator;

/** The choice is stored, so that it holds for every window of this server. */
function isOn(): boolean {
  const isWanted = withStorage((storage) => storage.getItem(WANTED_KEY)) === 'on';
  return isWanted && isOffered && Notification.permission === 'granted';
}

/** Of all the windows that hear of an alert, only the one that gets its lock shows it. */
function notifyOnce(alert: Alert, onOpen: () => void): Promise<unknown> {
  const tag = `tidepet:${alert.pet}:${alert.kind}:${alert.atEpochMs}`;
  return navigator.locks.request(tag, { ifAvailable: true }, async (lock) => {
    if (lock === null) return;
    const notification = new Notification(alertTitle(alert), { body: alert.message, tag });
    notification.onclick = () => {
      window.focus();
      notification.close();
      onOpen();
    };
    await firstValueFrom(timer(CLAIM_MS));
  });
}

/** The bell in the header. Leave to notify is asked for only when it is pressed. */
export function createNotifications(options: NotificationOptions): HTMLElement {
  const { alerts$, onOpen, onRefusal } = options;
  const bell = iconButton('bell', TURN_ON, () => void toggle());

  function show(): void {
    changeIcon(bell, 'bell', isOn() ? TURN_OFF : TURN_ON);
    setAttributes(bell, { class: isOn() ? 'square on' : 'square' });
  }

  async function toggle(): Promise<void> {
    const isWanted = !isOn();
    if (isWanted && (await Notification.requestPermission()) !== 'granted') onRefusal(BLOCKED);
    withStorage((storage) => storage.setItem(WANTED_KEY, isWanted ? 'on' : 'off'));
    show();
  }

  setShown(bell, isOffered);
  show();
  fromEvent(window, 'storage').subscribe(show);
  alerts$.subscribe((alert) => {
    if (!isOn()) return;
    notifyOnce(alert, () => onOpen(alert)).catch(() => {
      onRefusal('This browser does not let a page show notifications.');
    });
  });
  return bell;
}
