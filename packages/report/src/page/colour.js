import { paletteOf } from '@tidepet/dots';
/** A CSS colour that follows the page's theme. */
export function inkColour(skin, ink) {
    return `light-dark(${paletteOf(skin, 'light')[ink]}, ${paletteOf(skin, 'dark')[ink]})`;
}
