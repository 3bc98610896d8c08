export { arc, curve, dotsAlong, dotsWithin, path } from './art/sketch.js';
export { whale } from './art/whale.js';
export { checkSkin } from './checkSkin.js';
export { poseOptionsOf, type DrawnScene } from './drawnScene.js';
export { CHANNEL_MEANINGS, legendOf, STATE_MEANINGS } from './legend.js';
export type { LegendEntry, StateName } from './legend.js';
export type { LookMood, PetLook } from './look.js';
export { CHANNEL_COLOURS, inkColours, INKS, paletteOf, WATER } from './palette.js';
export type { Rgb } from './palette.js';
export type { PhaseChange } from './phase.js';
export { ROLES } from './pose/dots.js';
export type { Dots } from './pose/dots.js';
export { HISTORY_TICKS } from './pose/history.js';
export { createPoser } from './pose/poser.js';
export type { Pose, PoseOptions, Poser } from './pose/poser.js';
export { sampleFrames } from './samples.js';
export type { DotRange, Form, FormMotion, Ink, Palette, Skin, Theme } from './skin.js';
export { createBackdrop } from './stage/backdrop.js';
export type { Backdrop } from './stage/backdrop.js';
export { createStage } from './stage/stage.js';
export type { Stage, StagedDots, StageOptions } from './stage/stage.js';
export {
  /** @deprecated A helper of Tidepet's own packages. */
  mixRgb,
  /** @deprecated A helper of Tidepet's own packages. */
  rgbOf,
} from './internal.js';
