/** Fingers that are closer than this, in pixels across, give no steady ratio. */
const MIN_PINCH_WIDTH = 20;

export interface FingerGestures {
  pan(pixels: number): void;
  /** Around this place in the window. */
  zoom(factor: number, clientX: number): void;
}

/** One finger pans, and two pinch. The element's `touch-action` must leave both to the page. */
export function listenForFingers(target: HTMLElement, on: FingerGestures): void {
  const lastXs = new Map<number, number>();

  target.addEventListener('pointerdown', ({ pointerType, pointerId, isPrimary, clientX }) => {
    if (pointerType !== 'touch') return;
    // A finger that lifted elsewhere was never heard to leave.
    if (isPrimary) lastXs.clear();
    lastXs.set(pointerId, clientX);
  });
  target.addEventListener('pointermove', ({ pointerId, clientX }) => {
    const lastX = lastXs.get(pointerId);
    if (lastX === undefined) return;
    lastXs.set(pointerId, clientX);
    const [, otherX] = [...lastXs].find(([id]) => id !== pointerId) ?? [];
    if (otherX === undefined) return on.pan(lastX - clientX);
    const widthAt = (x: number): number => Math.max(MIN_PINCH_WIDTH, Math.abs(x - otherX));
    on.zoom(widthAt(clientX) / widthAt(lastX), otherX);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    target.addEventListener(type, ({ pointerId }) => lastXs.delete(pointerId));
  }
}
