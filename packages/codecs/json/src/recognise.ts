import { textEncodingOf } from '@tidepet/core';

/** A bracket, or a string with any colon after it. The head may end inside a string. */
const TOKEN = /[[\]{}]|"((?:[^"\\]|\\.)*)"?\s*(:)?/g;
const HEAD_BYTES = 4096;
const LONG_MEMBERS = ['tape', 'interactions', 'start', 'checkpoint'];

/**
 * A recording names its version at the top level. With its keys in another order the version may
 * lie past the head, and then the head ends inside one of a recording's long members.
 */
export function isJsonRecording(head: Uint8Array): boolean {
  const text = new TextDecoder(textEncodingOf(head)).decode(head.subarray(0, HEAD_BYTES));
  if (!/^\s*\{/.test(text)) return false;
  let depth = 0;
  let member = '';
  let isInLongMember = false;
  for (const [token, name = '', colon] of text.matchAll(TOKEN)) {
    if (token === '{' || token === '[') {
      if (++depth === 2) isInLongMember = LONG_MEMBERS.includes(member);
    } else if (token === '}' || token === ']') {
      if (--depth === 0) return false;
    } else if (depth === 1 && colon !== undefined) {
      if (name === 'petReplayVersion') return true;
      member = name;
    }
  }
  return isInLongMember;
}
