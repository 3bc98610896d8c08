const WHEEL_PIXELS_PER_DOUBLING = 160;

/** Each `share` is a place from 0 to 1 across the timeline, or a distance as such a part. */
export interface Gestures {
  /** False where a press means something else, as on a bar. */
  mayScrub(event: PointerEvent): boolean;
  scrub(share: number): void;
  hover(share: number): void;
  pan(share: number): void;
  zoom(factor: number, share: number): void;
}

export function shareAt(track: HTMLElement, clientX: number): number {
  const { left, width } = track.getBoundingClientRect();
  return Math.max(0, Math.min(1, (clientX - left) / width));
}

/** Listens on all of `timeline`. Its `track` is as wide as the time that is shown. */
export function listenForGestures(timeline: HTMLElement, track: HTMLElement, on: Gestures): void {
  function onWheel(event: WheelEvent): void {
    const { deltaX, deltaY, shiftKey, ctrlKey, metaKey, target } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
      on.pan((deltaX || deltaY) / track.clientWidth);
    } else if (ctrlKey || metaKey || track.contains(target as Node)) {
      on.zoom(2 ** (-deltaY / WHEEL_PIXELS_PER_DOUBLING), shareAt(track, event.clientX));
    } else {
      return;
    }
    event.preventDefault();
  }

  timeline.addEventListener('pointerdown', (event) => {
    // Below the ruler, a finger scrolls the page or pans.
    const isScroll = event.pointerType === 'touch' && !track.contains(event.target as Node);
    const isOnName = event.clientX < track.getBoundingClientRect().left;
    if (event.button !== 0 || isScroll || isOnName || !on.mayScrub(event)) return;
    track.setPointerCapture(event.pointerId);
    on.scrub(shareAt(track, event.clientX));
  });
  timeline.addEventListener('pointermove', (event) => {
    on.hover(shareAt(track, event.clientX));
    if (track.hasPointerCapture(event.pointerId)) on.scrub(shareAt(track, event.clientX));
  });
  timeline.addEventListener('wheel', onWheel, { passive: false });
}
