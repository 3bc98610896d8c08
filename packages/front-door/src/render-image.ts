export {
  createGifRenderer,
  renderFormSheet,
  renderPetPack,
  renderPng,
  renderSvg,
  type GifOptions,
  type ImageOptions,
} from '@tidepet/render-image';
