import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';

/** The binary codecs in which the page reads and exports recordings. */
export const CODECS = [protobufCodec, msgpackCodec];
