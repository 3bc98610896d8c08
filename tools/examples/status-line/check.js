import assert from 'node:assert/strict';
import { test } from 'node:test';
import { whale } from 'tidepet/dots';
import { sampleScene } from 'tidepet/testing';
import { statusLine } from './plugin.js';

test('writes a line only when it changes, and marks a wait for a person', () => {
  let written = '';
  const write = (/** @type {string} */ text) => void (written += text);
  const renderer = statusLine.create({ skin: whale, reducedMotion: false, write });
  const [working, waiting] = [sampleScene('code'), sampleScene('call')];
  for (const scene of [working, working, waiting]) renderer.draw(scene);
  assert.equal(written, `🐋 ${working.caption}\n🙋 ${waiting.caption}\n`);
});
