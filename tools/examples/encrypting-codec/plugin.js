import { protobufCodec } from 'tidepet/codec-protobuf';

const CIPHER = 'AES-GCM';
const NONCE_BYTES = 12;
const KEY_TIMEOUT_MS = 10_000;

/** @typedef {{ keyUrl?: string }} Options Without `keyUrl`, the key is read from PET_LOG_KEY. */

/** Put the call to your own key service here. @param {string} keyUrl */
async function askKeyService(keyUrl) {
  const signal = AbortSignal.timeout(KEY_TIMEOUT_MS);
  const response = await fetch(keyUrl, { signal }).catch((cause) => {
    throw new Error('The key service cannot be reached.', { cause });
  });
  if (!response.ok) throw new Error(`The key service answered with status ${response.status}.`);
  return (await response.text()).trim();
}

/** @param {Options} options */
async function fetchKey({ keyUrl }) {
  const hex = keyUrl ? await askKeyService(keyUrl) : (process.env.PET_LOG_KEY ?? '');
  if (!/^[0-9a-f]{64}$/i.test(hex)) {
    const source = keyUrl ? 'The key service must answer with' : 'Set PET_LOG_KEY to';
    throw new Error(`${source} 64 hex digits, as from \`openssl rand -hex 32\`.`);
  }
  const bytes = Buffer.from(hex, 'hex');
  return crypto.subtle.importKey('raw', bytes, CIPHER, false, ['encrypt', 'decrypt']);
}

/**
 * A frame is a random nonce, the encrypted protobuf, and a tag that shows any change to it.
 * @param {Options} options
 * @returns {import('tidepet/log').Codec}
 */
export function encryptingCodec(options = {}) {
  /** @type {ReturnType<typeof fetchKey> | undefined} */
  let fetching;

  // The key is fetched on first use, so that commands on other logs work without it. Calls that
  // overlap share one request, and a request that fails is made again at the next use.
  function key() {
    fetching ??= fetchKey(options).catch((error) => {
      fetching = undefined;
      throw error;
    });
    return fetching;
  }

  return {
    name: 'encrypted',
    async encode(events) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const plain = new Uint8Array(protobufCodec.encode(events));
      const secret = await crypto.subtle.encrypt({ name: CIPHER, iv }, await key(), plain);
      return Buffer.concat([iv, new Uint8Array(secret)]);
    },
    async decode(bytes) {
      const iv = new Uint8Array(bytes.subarray(0, NONCE_BYTES));
      const secret = new Uint8Array(bytes.subarray(NONCE_BYTES));
      const decrypting = crypto.subtle.decrypt({ name: CIPHER, iv }, await key(), secret);
      const plain = await decrypting.catch((cause) => {
        throw new Error('This is not the key of this log, or the log was changed.', { cause });
      });
      return protobufCodec.decode(new Uint8Array(plain));
    },
  };
}

/**
 * @param {Options} options From the config file, as in `["./encrypting-codec", { "keyUrl": "…" }]`.
 * @returns {import('tidepet/runtime').Plugin}
 */
export default function plugin(options) {
  return { name: 'encrypting-codec', apiVersion: 1, codecs: [encryptingCodec(options)] };
}
