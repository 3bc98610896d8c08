export {
  atDisplayRate,
  createCanvasRenderer,
  type CanvasOptions,
  type CanvasRenderer,
} from '@tidepet/render-canvas';
