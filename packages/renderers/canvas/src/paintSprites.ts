import { cornerOf, type Skin, type Sprite, type SpriteSheet } from '@tidepet/dots';

/** Enlarged more than this, a picture is taken for pixel art, and keeps its hard edges. */
const MAX_SMOOTH_ZOOM = 8;

const loadings = new WeakMap<SpriteSheet, Promise<void>>();
const images = new WeakMap<SpriteSheet, ImageBitmap>();

async function load(sheet: SpriteSheet): Promise<void> {
  const image = new Image();
  image.src = sheet.image;
  await image.decode();
  images.set(sheet, await createImageBitmap(image));
}

/** Once this has settled, a pack is drawn at once. One that cannot be decoded is drawn in dots. */
export async function loadSprites({ sprite }: Skin): Promise<void> {
  if (sprite === undefined) return;
  if (!loadings.has(sprite))
    loadings.set(
      sprite,
      load(sprite).catch(() => undefined),
    );
  await loadings.get(sprite);
}

export function hasSprites({ sprite }: Skin): boolean {
  return sprite !== undefined && images.has(sprite);
}

export function paintSprites(
  context: CanvasRenderingContext2D,
  { sprite: sheet }: Skin,
  sprites: readonly Sprite[],
): void {
  const image = sheet && images.get(sheet);
  if (sheet === undefined || image === undefined) return;
  const { frame } = sheet;
  context.save();
  for (const { cell, left, top, width, height } of sprites) {
    const [x, y] = cornerOf(sheet, cell);
    context.imageSmoothingEnabled = width < frame.width * MAX_SMOOTH_ZOOM;
    context.imageSmoothingQuality = width < frame.width ? 'medium' : 'low';
    context.drawImage(image, x, y, frame.width, frame.height, left, top, width, height);
  }
  context.restore();
}
