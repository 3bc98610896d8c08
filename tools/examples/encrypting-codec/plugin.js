import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { protobufCodec } from 'tidepet/codec-protobuf';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

// The key is read at each use, so that commands on other logs work without it.
function readKey() {
  const hex = process.env.PET_LOG_KEY ?? '';
  if (/^[0-9a-f]{64}$/i.test(hex)) return Buffer.from(hex, 'hex');
  throw new Error('Set PET_LOG_KEY to 64 hex digits, as from `openssl rand -hex 32`.');
}

/**
 * A frame is a random nonce, the encrypted protobuf, and a tag that shows any change to it.
 * @type {import('tidepet/log').Codec}
 */
export const encryptingCodec = {
  name: 'encrypted',
  encode(events) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, readKey(), nonce);
    const secret = [cipher.update(protobufCodec.encode(events)), cipher.final()];
    return Buffer.concat([nonce, ...secret, cipher.getAuthTag()]);
  },
  decode(bytes) {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, readKey(), nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const plain = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    try {
      decipher.final();
    } catch (cause) {
      throw new Error('PET_LOG_KEY is not the key of this log, or the log was changed.', { cause });
    }
    return protobufCodec.decode(plain);
  },
};

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'encrypting-codec', apiVersion: 1, codecs: [encryptingCodec] };
