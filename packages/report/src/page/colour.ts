import { paletteOf, type Ink, type Skin } from '@tidepet/dots';

/** A CSS colour that follows the page's theme. */
export function inkColour(skin: Skin, ink: Ink): string {
  return `light-dark(${paletteOf(skin, 'light')[ink]}, ${paletteOf(skin, 'dark')[ink]})`;
}
