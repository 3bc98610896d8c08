import { PetError } from '@tidepet/core';
import { whale } from '@tidepet/dots';
const MIN_SIDE_PIXELS = 16;
const MAX_SIDE_PIXELS = 4096;
const THUMBNAIL_WIDTH = 280;
/** The share of a picture's height that the pet leaves to the caption. */
const CAPTION_SHARE = 0.08;
export function checkRange(option, value, low, high) {
    if (Number.isInteger(value) && value >= low && value <= high)
        return value;
    throw new PetError({
        code: 'invalid-image-option',
        message: `A picture's ${option} cannot be ${value}.`,
        check: `${option} must be a whole number from ${low} to ${high}`,
        place: { option },
        remedy: `Choose a ${option} in that range.`,
    });
}
export function lookOf(options, defaultWidth) {
    const { theme = 'dark', skin = whale, reducedMotion = false, caption = true, label = '', } = options;
    const fitted = (side) => Math.max(MIN_SIDE_PIXELS, Math.min(MAX_SIDE_PIXELS, Math.round(side)));
    const width = options.width ?? (options.height ? fitted((options.height * 16) / 9) : defaultWidth);
    const height = options.height ?? fitted((width * 9) / 16);
    checkRange('width', width, MIN_SIDE_PIXELS, MAX_SIDE_PIXELS);
    checkRange('height', height, MIN_SIDE_PIXELS, MAX_SIDE_PIXELS);
    const scenery = width >= THUMBNAIL_WIDTH;
    return { width, height, theme, skin, reducedMotion, caption, label, scenery };
}
export function captionOf(scene, look) {
    if (typeof look.caption === 'string')
        return look.caption;
    return look.caption ? (scene.caption ?? '') : '';
}
export function stageOptionsOf(scene, look) {
    const { width, scenery, reducedMotion } = look;
    const hasText = captionOf(scene, look) !== '' || look.label !== '';
    const height = look.height * (hasText ? 1 - CAPTION_SHARE : 1);
    return { width, height, scenery, reducedMotion, expressionVersion: scene.pet?.expressionVersion };
}
