import {
  createBackdrop,
  createStage,
  inkColours,
  rgbOf,
  sceneryOf,
  WATER,
  type Backdrop,
  type Rgb,
  type Skin,
  type Sprite,
  type Stage,
} from '@tidepet/dots';
import { letter, LINE_HEIGHT_DOTS } from './font.js';
import { InkLayer, TEXT_INK } from './inkLayer.js';
import { captionOf, stageOptionsOf, type ImageScene, type Look } from './options.js';
import { drawSprite } from './rgba.js';

/** A stage takes longer to build than a small picture does to draw. */
const stages = new WeakMap<Skin, Stage>();

/** A scene in two layers, the water and the ink, which PNG and GIF each colour in their own way. */
export class Picture {
  readonly layer: InkLayer;
  /** The colours of the scene that was drawn last. */
  inks: readonly Rgb[] = [];
  readonly #backdrop: Backdrop;
  readonly #stage: Stage;
  #sprites: readonly Sprite[] = [];

  constructor(readonly look: Look) {
    const { skin, theme, width, height } = look;
    this.layer = new InkLayer(width, height);
    const staged = look.transparent ? { ...skin, scenery: 'none' as const } : skin;
    this.#backdrop = createBackdrop(staged, theme, width, height);
    this.#stage = stages.get(skin) ?? createStage(skin);
    stages.set(skin, this.#stage);
  }

  /** `lightSeconds` holds the shafts of light at one moment. */
  draw(scene: ImageScene, lightSeconds?: number): void {
    const dots = this.#stage.arrange(scene.recentFrames, stageOptionsOf(scene, this.look));
    const { skin, theme } = this.look;
    this.inks = [...inkColours(skin, theme, dots.tint), rgbOf(WATER[theme].text)];
    this.#sprites = dots.sprites;
    this.#backdrop.paint(dots, lightSeconds ?? dots.seconds);
    this.layer.clear();
    this.layer.addDots(dots);
    this.#write(captionOf(scene, this.look));
  }

  /** One colour (0 for red) of one row of the water, stretched to the picture's width. */
  readWater(y: number, part: number, into: Float32Array): void {
    const { columns, rows, pixels } = this.#backdrop;
    const { width, height } = this.look;
    const down = Math.max(0, Math.min(rows - 1.001, ((y + 0.5) / height) * rows - 0.5));
    const start = Math.floor(down) * columns * 4 + part;
    const cells = Float32Array.from({ length: columns }, (_, column) => {
      const above = pixels[start + column * 4] ?? 0;
      return above + ((pixels[start + (columns + column) * 4] ?? 0) - above) * (down % 1);
    });
    for (let x = 0; x < width; x++) {
      const across = Math.max(0, Math.min(columns - 1.001, ((x + 0.5) / width) * columns - 0.5));
      const column = Math.floor(across);
      const left = cells[column] ?? 0;
      into[x] = left + ((cells[column + 1] ?? 0) - left) * (across - column);
    }
  }

  /** Four bytes a pixel, row by row. */
  toRgba(): Uint8ClampedArray {
    const { width, height, skin, transparent } = this.look;
    const data = new Uint8ClampedArray(width * height * 4);
    const isAtSea = !transparent && sceneryOf(skin) === 'sea';
    const [flatColour = 0] = new Uint32Array(this.#backdrop.pixels.buffer);
    if (isAtSea) this.#paintSeaAndInk(data);
    else if (!transparent) new Uint32Array(data.buffer).fill(flatColour);
    for (const sprite of this.#sprites) {
      if (skin.sprite) drawSprite({ width, height, data }, skin.sprite, sprite);
    }
    if (!isAtSea) this.layer.paint(data, this.inks);
    return data;
  }

  #paintSeaAndInk(data: Uint8ClampedArray): void {
    const { width, height, ink, cover } = this.layer;
    const row = new Float32Array(width);
    data.fill(255);
    for (let y = 0; y < height; y++) {
      for (let part = 0; part < 3; part++) {
        this.readWater(y, part, row);
        for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
          const water = row[x] ?? 0;
          const colour = this.inks[ink[pixel] ?? 0]?.[part] ?? 0;
          data[pixel * 4 + part] = water + (colour - water) * (cover[pixel] ?? 0);
        }
      }
    }
  }

  #write(caption: string): void {
    const { width, height, label } = this.look;
    const pitch = Math.max(1, Math.round(Math.min(width / 340, height / 150)));
    const margin = pitch * 8;
    const top = height - (LINE_HEIGHT_DOTS + 5) * pitch;
    const room = (width - 2 * margin) / pitch;
    const aside = letter(label, caption === '' ? room : room / 2);
    const main = letter(caption, room - (aside.width && aside.width + 8));
    const style = { top, pitch, ink: TEXT_INK };
    this.layer.addText(main, { ...style, left: margin, alpha: 1 });
    this.layer.addText(aside, {
      ...style,
      left: width - margin - aside.width * pitch,
      alpha: 0.55,
    });
  }
}
