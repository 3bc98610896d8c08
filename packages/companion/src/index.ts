// A pet that lasts from run to run. It is fed when its agents get the tests to pass.
import { checksOf, checksProjection } from '@tidepet/projections';
import { defineFact, lookFact, type LiveRun, type Plugin, type Projection } from '@tidepet/runtime';
import {
  combineLatestWith,
  distinctUntilChanged,
  map,
  pairwise,
  scan,
  startWith,
  type Observable,
} from 'rxjs';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const HAPPY_MS = 15 * MINUTE_MS;
const HUNGRY_AFTER_MS = 8 * 60 * MINUTE_MS;
const TWIN_MS = MINUTE_MS;
const MOODS = ['happy', 'content', 'hungry'] as const;

interface Meal {
  readonly count: number;
  readonly atMs: number;
  readonly runId?: string | undefined;
  readonly isWrapped?: boolean | undefined;
}

interface Diet {
  /** The recent meals that only one recorder has reported. */
  readonly unpaired: readonly Meal[];
  readonly meals: number;
  readonly lastMealEpochMs: number;
  readonly lastDay: number;
  readonly streakDays: number;
}

interface Standing {
  readonly level: number;
  readonly meals: number;
  readonly streakDays: number;
  readonly mood: (typeof MOODS)[number];
}

/** In the companion's log. `count` is -1 when a pass turns out to have been a failure. */
const mealFact = defineFact(
  'companion.meal',
  { count: 'number', day: 'number' },
  { runId: 'hash', isWrapped: 'flag' },
);

/** In each run's log, so that its page and its report show the companion as it was then. */
const standingFact = defineFact('companion.standing', {
  level: 'number',
  meals: 'number',
  streakDays: 'number',
  mood: MOODS,
});

/** `tidepet run` and the daemon may both record one session, and then both report its meals. */
function areTwins(left: Meal, right: Meal): boolean {
  const isSameRun = left.runId !== undefined && left.runId === right.runId;
  return isSameRun && left.count === right.count && left.isWrapped !== right.isWrapped;
}

const diet: Projection<Diet> = {
  name: 'companion.diet',
  initial: () => ({ unpaired: [], meals: 0, lastMealEpochMs: 0, lastDay: 0, streakDays: 0 }),
  evolve(state, event) {
    if (!mealFact.is(event)) return state;
    const { count, day } = event.data;
    const meal = { ...event.data, atMs: event.atMs };
    const recent = state.unpaired.filter(({ atMs }) => meal.atMs - atMs <= TWIN_MS);
    const twin = recent.find((other) => areTwins(other, meal));
    if (twin) return { ...state, unpaired: recent.filter((other) => other !== twin) };
    const unpaired = [...recent, meal];
    const meals = Math.max(0, state.meals + count);
    if (count < 0) return { ...state, unpaired, meals };
    const fed = { ...state, unpaired, meals, lastMealEpochMs: event.atMs };
    if (day <= state.lastDay) return fed;
    const streakDays = day === state.lastDay + 1 ? state.streakDays + 1 : 1;
    return { ...fed, lastDay: day, streakDays };
  },
};

const shown: Projection<Standing | undefined> = {
  name: 'companion',
  initial: () => undefined,
  evolve: (state, event) => (standingFact.is(event) ? event.data : state),
  view: (standing) =>
    standing && {
      title: 'Companion',
      columns: ['Level', 'Meals', 'Days in a row', 'Mood'],
      rows: [[standing.level, standing.meals, standing.streakDays, standing.mood]],
    },
};

function epochMsOf(run: LiveRun): number {
  return (run.pet.startedAtEpochMs ?? 0) + run.nowMs;
}

/** Days since 1970, by the user's own calendar. */
function dayOf(epochMs: number): number {
  return Math.floor((epochMs - new Date(epochMs).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}

function standingOf(
  { meals, lastMealEpochMs, lastDay, streakDays }: Diet,
  epochMs: number,
): Standing {
  const unfedMs = epochMs - lastMealEpochMs;
  const fedMood = unfedMs < HAPPY_MS ? 'happy' : 'content';
  return {
    level: 1 + Math.floor(Math.sqrt(meals)),
    meals,
    streakDays: dayOf(epochMs) - lastDay > 1 ? 0 : streakDays,
    mood: unfedMs < HUNGRY_AFTER_MS ? fedMood : 'hungry',
  };
}

/** It folds new events only, so a session that is read again earns nothing twice. */
function mealCounts(run: LiveRun): Observable<number> {
  const start = checksProjection.initial({ type: 'birth', pet: run.pet });
  return run.events$.pipe(
    scan(checksProjection.evolve, start),
    distinctUntilChanged(),
    map((state) => checksOf(state)?.checks.test),
    startWith(undefined),
    pairwise(),
    map(([before, after]) => {
      const hadPassed = before?.last === 'passed';
      if (after?.runs === before?.runs && hadPassed && after?.last === 'failed') return -1;
      const isGreen = after?.last === 'passed' && after.editsSince === 0;
      return Number(isGreen && !(hadPassed && before.editsSince === 0));
    }),
  );
}

/** Plugins that give one `name` feed one companion. */
export function companionPlugin({ name = 'pet' }: { readonly name?: string } = {}): Plugin {
  function react(run: LiveRun): void {
    const companion = run.companion(name);
    mealCounts(run).subscribe((count) => {
      if (count === 0) return;
      const origin = { runId: run.runId, isWrapped: run.stop !== undefined };
      void companion.record(mealFact, { count, day: dayOf(epochMsOf(run)), ...origin });
    });
    let last = '';
    const minutes$ = run.timer(MINUTE_MS, MINUTE_MS).pipe(startWith(0));
    companion
      .projection(diet)
      .pipe(combineLatestWith(minutes$))
      .subscribe(([state]) => {
        const standing = standingOf(state, epochMsOf(run));
        if (JSON.stringify(standing) === last) return;
        last = JSON.stringify(standing);
        const { level, mood, streakDays } = standing;
        void run.record(standingFact, standing);
        void run.record(lookFact, { level, mood, streakDays, size: 1.4 - 0.6 / Math.sqrt(level) });
      });
  }
  const facts = [mealFact, standingFact];
  return { name: 'companion', apiVersion: 1, facts, projections: [shown], react };
}
