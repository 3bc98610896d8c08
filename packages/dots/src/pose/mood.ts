import { LOOK_MOODS, type LookBlend, type LookMood } from '../look.js';
import { clamp, ease } from '../maths.js';
import type { History } from './history.js';

const SLOW_TICKS = 32;
const QUICK_TICKS = 8;
const TAIL_LAG_TICKS = 10;
const TEAR_OPENS_TICKS = 5;
const TEAR_HEALS_TICKS = 40;

/** The recent frames, smoothed. Each share runs from 0 to 1. */
export class Mood {
  seconds = 0;
  /** The time that moves the tail and the fin, at the look's pace. */
  strokeSeconds = 0;
  /** The look's size, and how far that is above 1. */
  size = 1;
  growth = 0;
  happy = 0;
  sad = 0;
  sleepy = 0;
  roamX = 0;
  roamY = 0;
  /** Downward speed, in world units a tick. */
  sinking = 0;
  /** From -1, facing left, to 1. The tail follows the head round. */
  headFacing = 0;
  tailFacing = 0;
  /** The side on which a form goes. It changes more slowly than the head turns. */
  side = 0;
  lit = 0;
  hollow = 0;
  activity = 0;
  /** Looping work loosens the body. */
  looseness = 0;
  attention = 0;
  dive = 0;
  roll = 0;
  breathe = 0;
  drift = 0;
  doze = 0;
  wake = 0;
  swim = 0;
  /** Each stage of a wait includes those before it. */
  orient = 0;
  approach = 0;
  call = 0;
  tear = 0;
  /** A turn that failed holds the tear open. */
  failure = 0;
  usesForms = true;
  /** Any other creature stands on the ground. */
  swims = true;
  /** How much of a form there is. */
  form = 0;
  pod = 0;
  /** The greater of those two, which the body makes room for. */
  company = 0;
}

function addSlowShares(mood: Mood, history: History): void {
  for (let age = 0; age < SLOW_TICKS; age++) {
    const weight = history.weight(age, SLOW_TICKS);
    const { state, behaviour, needs } = history.at(age);
    const phase = history.phaseAt(age);
    const isSeen = state.observed > 0.5;
    // The world takes a long silence for rest, which it is not in the middle of a turn.
    const staysAwake = phase === 'thinking' || phase === 'failed';
    const isSleep = behaviour === 'doze' || behaviour === 'wake';
    mood.roamX += weight * state.roamX;
    mood.roamY += weight * state.roamY;
    mood.sinking += weight * (state.roamY - history.at(age + 1).state.roamY);
    mood.side += weight * state.flip;
    mood.lit += weight * (staysAwake ? 1 : state.lit);
    mood.activity += weight * state.activity;
    mood.attention += weight * state.attention;
    mood[staysAwake && isSleep ? 'swim' : behaviour] += weight;
    if (isSeen) mood.looseness += weight * Math.max(0, 0.7 - state.coherence);
    else if (phase === 'unknown' || phase === 'ended') mood.hollow += weight;
    else if (phase === 'failed') mood.failure += weight;
    if (needs !== 'none') mood.orient += weight;
    if (needs === 'approach' || needs === 'call') mood.approach += weight;
    if (needs === 'call') mood.call += weight;
  }
}

function sharpen(flip: number, fullAt: number): number {
  return Math.sin((clamp(flip / fullAt, -1, 1) * Math.PI) / 2);
}

function facingAt(history: History, lag: number): number {
  let flip = 0;
  for (let age = 0; age < QUICK_TICKS; age++) {
    flip += history.weight(age, QUICK_TICKS) * history.at(age + lag).state.flip;
  }
  return clamp(flip / 0.26, -1, 1);
}

/** A tear opens quickly, and heals slowly. */
function tearOf(history: History): number {
  let unhealed = 0;
  for (let age = TEAR_HEALS_TICKS + TEAR_OPENS_TICKS; age >= 0; age--) {
    if (history.at(age).state.channel !== 'error') continue;
    const elapsed = age + history.fraction;
    const opened = ease(elapsed / TEAR_OPENS_TICKS);
    unhealed = Math.max(
      unhealed,
      opened * (1 - ease((elapsed - TEAR_OPENS_TICKS) / TEAR_HEALS_TICKS)),
    );
  }
  return unhealed;
}

function holdStill(mood: Mood, history: History): void {
  mood.roamX = mood.roamY = mood.sinking = mood.looseness = 0;
  mood.dive = mood.roll = mood.breathe = mood.drift = mood.wake = 0;
  mood.headFacing = mood.tailFacing = mood.side = 1;
  mood.tear = history.now.state.channel === 'error' ? 1 : mood.failure;
}

/** It keeps its place, and sags where a swimmer would tear. */
export function standOnGround(mood: Mood): void {
  mood.swims = false;
  mood.roamX = mood.roamY = mood.sinking = 0;
  mood.dive = mood.roll = mood.breathe = mood.drift = mood.wake = 0;
  mood.headFacing = mood.tailFacing = mood.side = 1;
}

function wear(mood: Mood, { size, strokeMs, moods }: LookBlend): void {
  const shareOf = (name: LookMood): number => moods[LOOK_MOODS.indexOf(name)] ?? 0;
  mood.strokeSeconds = strokeMs / 1000;
  mood.size = size;
  mood.growth = Math.max(0, size - 1);
  mood.happy = shareOf('happy');
  mood.sad = shareOf('sad');
  mood.sleepy = shareOf('sleepy');
}

/**
 * One mood to serve every pose. V8 discards the code that reads a mood whenever none is alive, and
 * whenever a field first holds a fraction, so each is given one at the start.
 */
export function createMood(): Mood {
  const mood = new Mood();
  const numbers = Object.entries(mood).filter(([, value]) => typeof value === 'number');
  return Object.assign(mood, Object.fromEntries(numbers.map(([name]) => [name, 0.5])));
}

export function measureMood(mood: Mood, history: History, look: LookBlend): void {
  Object.assign(mood, new Mood());
  mood.seconds = history.seconds;
  wear(mood, look);
  addSlowShares(mood, history);
  if (history.isStill) return holdStill(mood, history);
  // A moment of silence between two pieces of work is not yet a lost signal.
  mood.hollow = ease((mood.hollow - 0.6) / 0.4);
  mood.side = sharpen(mood.side, 0.55);
  mood.headFacing = facingAt(history, 0);
  mood.tailFacing = facingAt(history, TAIL_LAG_TICKS);
  mood.tear = Math.max(tearOf(history), mood.failure);
}
