export { plugin, protobufCodec } from '@tidepet/codec-protobuf';
