import { describe, expect, test } from '@jest/globals';
import { CHANNELS, createBucket, createRandom, gapBucket, PetWorld } from '@tidepet/core';
import { arc, createPoser, createStage, INKS, ROLES, sampleFrames, whale } from '../index.js';
import { POSE_HALF_HEIGHT, POSE_HALF_WIDTH } from './dots.js';

const SKINS = [
  whale,
  { name: 'upright', heading: 'up', body: whale.body.map(([x, y]) => [y, -x]) },
  { name: 'ring', body: arc([0, 0], 1) },
  { name: 'flat', body: Array.from({ length: 12 }, (_, x) => [x, 0]) },
];

/** Frames of a real world, in which the work changes at random and then stops. */
function restlessFrames() {
  const random = createRandom(7);
  let channel = 'code';
  const tape = Array.from({ length: 120 }, (_, sequence) => {
    if (random() < 0.4) channel = CHANNELS[Math.floor(random() * CHANNELS.length)];
    const state = { ...sampleFrames(channel)[0].state, coherence: random() };
    const agentIds = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].slice(0, (sequence >> 3) % 8);
    return { ...createBucket(sequence, state, gapBucket(sequence)), agentIds };
  });
  const world = new PetWorld([], tape);
  return Array.from({ length: 1800 }, () => {
    world.step(1 / 30);
    return world.frame;
  });
}

const FRAMES = restlessFrames();
const poser = createPoser(whale);

function framesUpTo(tick) {
  return FRAMES.slice(Math.max(0, tick - 90), tick + 1);
}

function listOf(dots) {
  return Array.from({ length: dots.count }, (_, dot) => ({
    x: dots.x[dot],
    y: dots.y[dot],
    alpha: dots.alpha[dot],
    ink: INKS[dots.ink[dot]],
    role: dots.role[dot],
  }));
}

function poseOf(name, options = {}) {
  return listOf(poser.pose(sampleFrames(name), options));
}

function furthestMove(from, to, count) {
  const moves = from
    .slice(0, count)
    .map(({ x, y }, dot) => Math.hypot(x - to[dot].x, y - to[dot].y));
  return Math.max(...moves);
}

describe('a pose', () => {
  test('is the same after a seek as in play', () => {
    const played = createPoser(whale);
    for (let tick = 0; tick < FRAMES.length; tick++) {
      const pose = played.pose(FRAMES.slice(0, tick + 1));
      if (tick % 97 !== 0) continue;
      poser.pose(sampleFrames('error'));
      expect(listOf(poser.pose(framesUpTo(tick)))).toEqual(listOf(pose));
    }
  });

  test.each(SKINS)('of $name stays in its bounds', (skin) => {
    const skinPoser = createPoser(skin);
    const isInBounds = ({ x, y, alpha }) =>
      Math.abs(x) <= POSE_HALF_WIDTH && Math.abs(y) <= POSE_HALF_HEIGHT && alpha >= 0 && alpha <= 1;
    for (let tick = 0; tick < FRAMES.length; tick += 11) {
      const dots = listOf(skinPoser.pose(framesUpTo(tick)));
      expect(dots.filter((dot) => !isInBounds(dot))).toEqual([]);
    }
  });

  test('glides from the end of one tick into the next', () => {
    for (let tick = 1; tick < FRAMES.length; tick += 11) {
      const before = listOf(poser.pose(framesUpTo(tick - 1), { tickFraction: 1 }));
      const after = listOf(poser.pose(framesUpTo(tick)));
      expect(furthestMove(before, after, whale.lineCount)).toBeLessThan(0.002);
    }
  });
});

describe('the whale', () => {
  test.each(CHANNELS)('keeps its outline while it lends dots to the %s form', (channel) => {
    const dots = poseOf(channel);
    const outline = dots.slice(0, whale.lineCount);
    expect(outline.every(({ role, alpha }) => role === ROLES.line && alpha > 0.9)).toBe(true);
    const nose = Math.max(...outline.map(({ x }) => x));
    const form = dots.filter(({ ink, x }) => ink === channel && x > nose);
    expect(form.length).toBeGreaterThan(250);
  });

  test('swings its tail further than its head', () => {
    const poses = [210, 220, 230, 240, 250, 260, 270, 280].map((tick) =>
      listOf(poser.pose(sampleFrames('rest', tick))),
    );
    const xs = poses[0].slice(0, whale.lineCount).map(({ x }) => x);
    const [tail, head] = [Math.min(...xs), Math.max(...xs)].map((x) => {
      const heights = poses.map((dots) => dots[xs.indexOf(x)].y);
      return Math.max(...heights) - Math.min(...heights);
    });
    expect(tail).toBeGreaterThan(2 * head);
  });

  test('changes its gait in expression version 1, and makes no form', () => {
    const [thinking, running] = ['reasoning', 'code'].map((channel) =>
      poseOf(channel, { expressionVersion: 1 }),
    );
    expect(furthestMove(thinking, running, whale.lineCount)).toBeGreaterThan(0.02);
    const nose = Math.max(...running.slice(0, whale.lineCount).map(({ x }) => x));
    expect(running.filter(({ x }) => x > nose)).toEqual([]);
  });

  test('is hollow with no signal, and dim in a doze', () => {
    const fillOf = (name) => poseOf(name).filter(({ role }) => role === ROLES.fill);
    const brightest = (name) => Math.max(...fillOf(name).map(({ alpha }) => alpha));
    expect(brightest('rest')).toBeGreaterThan(0.9);
    expect(brightest('doze')).toBeLessThan(0.5);
    expect(brightest('hollow')).toBeLessThan(0.001);
  });

  test('shows an error that lasts one bucket, and then heals', () => {
    const redDotsAt = (tick) => {
      const [working, failing] = [sampleFrames('code', tick), sampleFrames('error', tick)];
      const isInError = ({ timeMs }) => timeMs >= 8000 && timeMs < 8400;
      const frames = working.map((frame, index) => (isInError(frame) ? failing[index] : frame));
      return listOf(poser.pose(frames)).filter(({ ink }) => ink === 'error').length;
    };
    expect(redDotsAt(239)).toBe(0);
    expect(redDotsAt(265)).toBeGreaterThan(300);
    expect(redDotsAt(310)).toBe(0);
  });

  test('asks more plainly the longer it waits', () => {
    const counts = ['human', 'orient', 'approach', 'call'].map((name) => poseOf(name).length);
    expect(counts).toEqual([...new Set(counts)].sort((left, right) => left - right));
  });

  test('has one young for each subagent', () => {
    expect(poseOf('pod').length - poseOf('agent').length).toBe(4 * whale.young.length);
  });
});

test.each([
  [1280, 720],
  [360, 800],
  [16, 4096],
])('a stage of %i by %i holds every dot', (width, height) => {
  const stage = createStage(whale);
  for (let tick = 0; tick < FRAMES.length; tick += 53) {
    const dots = listOf(stage.arrange(framesUpTo(tick), { width, height, scenery: true }));
    expect(dots.filter(({ x, y }) => !(x >= 0 && x < width && y >= 0 && y < height))).toEqual([]);
  }
});
