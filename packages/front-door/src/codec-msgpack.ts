export { msgpackCodec, plugin } from '@tidepet/codec-msgpack';
