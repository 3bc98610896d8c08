import { PetError } from '@tidepet/core';
import {
  createBackdrop,
  createStage,
  inkColours,
  poseOptionsOf,
  sceneryOf,
  whale,
  type DrawnScene,
  type Skin,
  type StagedDots,
  type Theme,
} from '@tidepet/dots';
import type { Renderer } from '@tidepet/runtime';
import { DotPainter } from './paintDots.js';
import { hasSprites, loadSprites, paintSprites } from './paintSprites.js';

/** Below this width, in CSS pixels, the pet fills the canvas and there is no scenery. */
const THUMBNAIL_WIDTH = 280;
/** More pixels than this add cost, and nothing that can be seen. */
const MAX_SIDE_PIXELS = 3840;

export interface CanvasLook {
  readonly skin?: Skin | undefined;
  readonly theme?: Theme | undefined;
  readonly reducedMotion?: boolean | undefined;
  /** Leaves out the skin's scenery, so that the page shows through. */
  readonly transparent?: boolean | undefined;
}

export interface CanvasOptions extends CanvasLook {
  /** Give it a size in CSS. Its pixels follow that size and the display's density. */
  readonly canvas: HTMLCanvasElement;
}

/** The part of a `Scene` that is drawn. For a legend, `{ recentFrames: sampleFrames('tool') }` does. */
export type CanvasScene = DrawnScene;

export interface CanvasRenderer extends Renderer {
  /** `tickFraction`, from 0 to 1, is how far the display is past the scene's tick. */
  draw(scene: CanvasScene, tickFraction?: number): void;
  /** Changes the given parts of the look, and draws the last scene again. */
  restyle(look: CanvasLook): void;
  /** The place in the world, from -1 to 1, under a pointer event. */
  worldPointAt(pointer: { clientX: number; clientY: number }): { x: number; y: number };
  close(): void;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (context !== null) return context;
  throw new PetError({
    code: 'canvas-unavailable',
    message: 'The canvas cannot be drawn on.',
    check: 'a canvas must give a 2D context',
    remedy: 'Use a canvas that no other kind of context has claimed.',
  });
}

/** Matches the canvas's pixels to its size on the page. */
function fitPixels(canvas: HTMLCanvasElement): void {
  const { clientWidth, clientHeight } = canvas;
  if (clientWidth === 0 || clientHeight === 0) return;
  const density = Math.min(devicePixelRatio, MAX_SIDE_PIXELS / Math.max(clientWidth, clientHeight));
  const [width, height] = [Math.ceil(clientWidth * density), Math.ceil(clientHeight * density)];
  if (canvas.width === width && canvas.height === height) return;
  canvas.width = width;
  canvas.height = height;
  // With no size in CSS it would follow its own pixels, and grow on every frame.
  if (canvas.clientWidth !== clientWidth) canvas.style.width = `${clientWidth}px`;
  if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = `${clientHeight}px`;
}

type Paint = (dots: StagedDots) => void;

/** Paints the water and the dots, in one look and at the canvas's present size. */
function createPaint(
  context: CanvasRenderingContext2D,
  skin: Skin,
  theme: Theme,
  isClear: boolean,
): Paint {
  const { width, height, ownerDocument } = context.canvas;
  const backdrop = createBackdrop(skin, theme, width, height);
  const image = new ImageData(backdrop.pixels, backdrop.columns, backdrop.rows);
  const small = ownerDocument.createElement('canvas');
  small.width = backdrop.columns;
  small.height = backdrop.rows;
  const smallContext = contextOf(small);
  const painter = new DotPainter();
  return (dots) => {
    if (isClear) {
      context.clearRect(0, 0, width, height);
    } else {
      backdrop.paint(dots, dots.seconds);
      smallContext.putImageData(image, 0, 0);
      context.drawImage(small, 0, 0, width, height);
    }
    paintSprites(context, skin, dots.sprites);
    painter.paint(context, dots, inkColours(skin, theme, dots.tint));
  };
}

function toWorld(offset: number, size: number): number {
  return size === 0 ? 0 : Math.max(-1, Math.min(1, (2 * offset) / size - 1));
}

export function createCanvasRenderer(options: CanvasOptions): CanvasRenderer {
  const { canvas } = options;
  const context = contextOf(canvas);
  let { skin = whale, theme = 'dark', reducedMotion = false, transparent } = options;
  let stage = createStage(skin);
  let painting: { paint: Paint; width: number; height: number } | undefined;
  let last: { scene: CanvasScene; tickFraction: number } | undefined;
  let isClosed = false;

  function draw(scene: CanvasScene, tickFraction = 0): void {
    if (isClosed) return;
    last = { scene, tickFraction };
    fitPixels(canvas);
    const { width, height } = canvas;
    if (width === 0 || height === 0) return;
    const isClear = transparent ?? sceneryOf(skin) === 'none';
    if (painting?.width !== width || painting.height !== height) {
      painting = { paint: createPaint(context, skin, theme, isClear), width, height };
    }
    const scenery = !isClear && (canvas.clientWidth || width) >= THUMBNAIL_WIDTH;
    const view = { ...poseOptionsOf(scene), width, height, scenery, reducedMotion, tickFraction };
    painting.paint(stage.arrange(scene.recentFrames, { ...view, drawsSprites: hasSprites(skin) }));
  }

  function redraw(): void {
    if (last !== undefined) draw(last.scene, last.tickFraction);
  }

  function redrawWithSprites(): void {
    if (skin.sprite && !hasSprites(skin)) void loadSprites(skin).then(redraw);
  }

  // A paused scene is not drawn again by its player, but must still follow the page's size.
  const resizes = new ResizeObserver(redraw);
  resizes.observe(canvas);
  redrawWithSprites();

  return {
    draw,
    restyle(look) {
      if (look.skin !== undefined && look.skin !== skin) stage = createStage(look.skin);
      ({
        skin = skin,
        theme = theme,
        reducedMotion = reducedMotion,
        transparent = transparent,
      } = look);
      painting = undefined;
      redraw();
      redrawWithSprites();
    },
    worldPointAt({ clientX, clientY }) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return { x: toWorld(clientX - left, width), y: toWorld(clientY - top, height) };
    },
    close() {
      isClosed = true;
      resizes.disconnect();
    },
  };
}
