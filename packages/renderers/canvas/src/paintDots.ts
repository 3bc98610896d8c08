import { INKS, type Dots, type Rgb } from '@tidepet/dots';

const ALPHA_STEPS = 16;
/** A smaller dot is drawn at this radius, and fainter, so that it does not flicker. */
const MIN_RADIUS_PIXELS = 0.6;
const END_OF_BATCH = -1;

/** Draws all the dots of one ink and strength as one path: a fill costs far more than an arc. */
export class DotPainter {
  readonly #firstInBatch = new Int32Array(INKS.length * ALPHA_STEPS);
  #nextInBatch = new Int32Array(0);

  paint(context: CanvasRenderingContext2D, dots: Dots, inks: readonly Rgb[]): void {
    this.#sortIntoBatches(dots);
    for (let batch = 0; batch < this.#firstInBatch.length; batch++) {
      let dot = this.#firstInBatch[batch] ?? END_OF_BATCH;
      if (dot === END_OF_BATCH) continue;
      const ink = inks[Math.floor(batch / ALPHA_STEPS)] as Rgb;
      context.fillStyle = `rgba(${ink.join()},${((batch % ALPHA_STEPS) + 1) / ALPHA_STEPS})`;
      context.beginPath();
      for (; dot !== END_OF_BATCH; dot = this.#nextInBatch[dot] ?? END_OF_BATCH) {
        const [x, y] = [dots.x[dot] ?? 0, dots.y[dot] ?? 0];
        const radius = Math.max(MIN_RADIUS_PIXELS, dots.radius[dot] ?? 0);
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, Math.PI * 2);
      }
      context.fill();
    }
  }

  #sortIntoBatches(dots: Dots): void {
    if (this.#nextInBatch.length < dots.count) this.#nextInBatch = new Int32Array(dots.x.length);
    this.#firstInBatch.fill(END_OF_BATCH);
    for (let dot = 0; dot < dots.count; dot++) {
      const fading = Math.min(1, 0.4 + (dots.radius[dot] ?? 0) / MIN_RADIUS_PIXELS);
      const strength = Math.round((dots.alpha[dot] ?? 0) * fading * ALPHA_STEPS);
      if (strength < 1) continue;
      const batch = (dots.ink[dot] ?? 0) * ALPHA_STEPS + Math.min(strength, ALPHA_STEPS) - 1;
      this.#nextInBatch[dot] = this.#firstInBatch[batch] ?? END_OF_BATCH;
      this.#firstInBatch[batch] = dot;
    }
  }
}
