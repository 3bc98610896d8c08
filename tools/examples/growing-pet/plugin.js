// A pet that is fed by its agent's successful calls. It grows, levels up, and gets hungry.
import { switchMap } from 'rxjs';
import { lookFact, tallyCalls } from 'tidepet/runtime';

const MEALS_PER_LEVEL = 3;
const HUNGRY_AFTER_MS = 20_000;

/** @param {number} meals */
function levelOf(meals) {
  return 1 + Math.floor(meals / MEALS_PER_LEVEL);
}

/** It starts small, and nears the largest size. @param {number} meals */
function sizeOf(meals) {
  return 1.5 - 0.9 * 0.85 ** meals;
}

export const mealsEaten = tallyCalls({
  name: 'growing-pet',
  initial: () => 0,
  add: (meals, call, sign) => (call.outcome === 'ok' ? meals + sign : meals),
  view: (meals) => ({
    title: 'Growing pet',
    columns: ['Level', 'Meals', 'To the next level'],
    rows: [[levelOf(meals), meals, MEALS_PER_LEVEL - (meals % MEALS_PER_LEVEL)]],
  }),
});

/** @type {import('tidepet/runtime').Reaction} */
function react(run) {
  const meals$ = run.projection(mealsEaten);
  meals$.subscribe(({ total: meals }) => {
    const [size, level] = [sizeOf(meals), levelOf(meals)];
    void run.record(lookFact, { size, level, hue: 100 + 50 * level, mood: 'happy', pace: 1.3 });
  });
  // Each meal starts the timer again.
  const hunger$ = meals$.pipe(switchMap(() => run.timer(HUNGRY_AFTER_MS)));
  hunger$.subscribe(() => void run.record(lookFact, { mood: 'hungry', pace: 0.5 }));
}

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'growing-pet', apiVersion: 1, projections: [mealsEaten], react };
