import {
  createBackdrop,
  createStage,
  INKS,
  paletteOf,
  scaleCell,
  sceneryOf,
  WATER,
  type Dots,
  type Palette,
  type Sprite,
  type SpriteSheet,
} from '@tidepet/dots';
import {
  captionOf,
  lookOf,
  stageOptionsOf,
  type ImageOptions,
  type ImageScene,
  type Look,
} from './options.js';
import { encodePng } from './png.js';

const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function short(value: number | undefined, digits = 1): number {
  return Number((value ?? 0).toFixed(digits));
}

function circlesByInk(dots: Dots, palette: Palette): string[] {
  const groups = INKS.map(() => '');
  for (let dot = 0; dot < dots.count; dot++) {
    const place = `cx="${short(dots.x[dot])}" cy="${short(dots.y[dot])}"`;
    const alpha = short(dots.alpha[dot], 2);
    const opacity = alpha === 1 ? '' : ` opacity="${alpha}"`;
    groups[dots.ink[dot] ?? 0] += `<circle ${place} r="${short(dots.radius[dot], 2)}"${opacity}/>`;
  }
  return INKS.flatMap((ink, index) =>
    groups[index] ? [`<g fill="${escapeXml(palette[ink])}">${groups[index]}</g>`] : [],
  );
}

function definitions({ theme, width, height }: Look, scale: number): string[] {
  const { surface, middle, deep } = WATER[theme];
  return [
    '<defs><linearGradient id="tidepet-water" x2="0" y2="1">',
    `<stop offset="-0.2" stop-color="${surface}"/><stop offset="0.4" stop-color="${middle}"/>`,
    `<stop offset="1" stop-color="${deep}"/></linearGradient>`,
    `<filter id="tidepet-glow" filterUnits="userSpaceOnUse" width="${width}" height="${height}" x="0" y="0"`,
    ` color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${short(scale * 0.035)}"/>`,
    '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter></defs>',
  ];
}

function background({ skin, theme, width, height, transparent }: Look): string[] {
  if (transparent) return [];
  const flatColour = (): string =>
    `rgb(${createBackdrop(skin, theme, 1, 1).pixels.slice(0, 3).join()})`;
  const fill = sceneryOf(skin) === 'sea' ? 'url(#tidepet-water)' : flatColour();
  return [`<rect width="${width}" height="${height}" fill="${fill}"/>`];
}

/** Only its own cell is held, as a PNG, which every reader of SVG knows. */
function imageOf(sheet: SpriteSheet, { cell, left, top, width, height }: Sprite): string {
  const data = scaleCell(sheet, cell, width, height);
  const png = encodePng({ width, height, data }, true);
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  const place = `x="${left}" y="${top}" width="${width}" height="${height}"`;
  return `<image ${place} href="data:image/png;base64,${base64}"/>`;
}

function lettering(caption: string, { width, height, theme, label }: Look): string[] {
  const size = short(Math.max(8, Math.min(width / 36, height / 16)));
  const y = short(height - size * 0.9);
  const style = `y="${y}" fill="${WATER[theme].text}" font-family="system-ui,sans-serif" font-size="${size}"`;
  const aside = `x="${short(width - size)}" text-anchor="end" opacity="0.6"`;
  return [
    ...(caption ? [`<text x="${size}" ${style}>${escapeXml(caption)}</text>`] : []),
    ...(label ? [`<text ${aside} ${style}>${escapeXml(label)}</text>`] : []),
  ];
}

/** One moment as an SVG file, 1280 by 720 unless the options say otherwise. */
export function renderSvg(scene: ImageScene, options: ImageOptions = {}): string {
  const look = lookOf(options, 1280);
  const { width, height, skin, theme } = look;
  const dots = createStage(skin).arrange(scene.recentFrames, stageOptionsOf(scene, look));
  const caption = captionOf(scene, look);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escapeXml(caption || skin.name)}</title>`,
    ...definitions(look, dots.scale),
    ...background(look),
    ...dots.sprites.flatMap((sprite) => (skin.sprite ? imageOf(skin.sprite, sprite) : [])),
    '<g filter="url(#tidepet-glow)">',
    ...circlesByInk(dots, paletteOf(skin, theme, dots.tint)),
    '</g>',
    ...lettering(caption, look),
    '</svg>\n',
  ].join('\n');
}
