export { jsonCodec, plugin } from '@tidepet/codec-json';
