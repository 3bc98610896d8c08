export {
  createGifRenderer,
  renderFormSheet,
  renderPng,
  renderSvg,
  type GifOptions,
  type ImageOptions,
} from '@tidepet/render-image';
