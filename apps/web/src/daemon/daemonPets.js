import { PET_STATES } from '@tidepet/projections';
import { formatClock, plainText, WORK_TIMEOUT_MS } from '@tidepet/runtime';
import { ownDaemon } from './ownDaemon.js';
/** Keeps a server's names apart from those of the page's own pets. */
export const DAEMON_ID_PREFIX = 'pets/';
const LOOKS = { 'needs-you': 'call', idle: 'hollow', ended: 'doze', unreadable: 'hollow' };
/** Those that need you, longest wait first. Pets at work keep their places as they work. */
function compareUrgency(left, right) {
    const rank = (pet) => PET_STATES.indexOf(pet.state);
    const recency = (pet) => (pet.state === 'working' ? pet.startedAtEpochMs : pet.lastActiveEpochMs) ?? 0;
    return (rank(left) - rank(right) ||
        (left.waitingSinceEpochMs ?? 0) - (right.waitingSinceEpochMs ?? 0) ||
        recency(right) - recency(left) ||
        left.name.localeCompare(right.name));
}
/** A log whose recorder was killed has no end, and following it would show only the silence since. */
function isAbandoned({ state, canTouch, lastActiveEpochMs }) {
    const silentMs = Date.now() - (lastActiveEpochMs ?? Infinity);
    return state === 'idle' && !canTouch && silentMs > WORK_TIMEOUT_MS;
}
async function openListed(pet) {
    const touch = (kind, x, y) => ownDaemon.touch(pet.name, kind, x, y);
    return {
        reader: await ownDaemon.openLog(pet.name),
        views: () => ownDaemon.views(pet.name),
        follow: !isAbandoned(pet),
        onLiveTouch: pet.canTouch ? touch : undefined,
    };
}
/** With how long it has waited, or how long ago it last did anything. */
function captionOf({ state, caption, waitingSinceEpochMs, lastActiveEpochMs }) {
    if (waitingSinceEpochMs !== null) {
        return `${caption} · ${formatClock(Date.now() - waitingSinceEpochMs)}`;
    }
    if (state === 'working' || lastActiveEpochMs === null)
        return caption;
    const minutes = Math.floor((Date.now() - lastActiveEpochMs) / 60000);
    if (minutes < 1)
        return caption;
    if (minutes < 60)
        return `${caption} · ${minutes} min ago`;
    const hours = Math.floor(minutes / 60);
    return `${caption} · ${hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`} ago`;
}
function petOf(pet) {
    const { name, state, channel, labels } = pet;
    return {
        id: DAEMON_ID_PREFIX + name,
        title: plainText(labels.job || name),
        detail: labels.job ? plainText(name) : undefined,
        jobUrl: labels.jobUrl,
        caption: plainText(captionOf(pet)),
        look: state === 'working' ? (channel ?? 'other') : LOOKS[state],
        needsYou: state === 'needs-you',
        open: () => openListed(pet),
    };
}
/** While disconnected, nothing is claimed about what a pet is doing. */
export function daemonPets({ pets, problem }) {
    const listed = pets.toSorted(compareUrgency).map(petOf);
    if (problem === undefined)
        return listed;
    return listed.map((pet) => ({
        ...pet,
        caption: 'Disconnected',
        look: 'hollow',
        needsYou: false,
    }));
}
