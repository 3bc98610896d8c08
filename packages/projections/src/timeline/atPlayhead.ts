import { BUCKET_MS, type Channel, type Frame } from '@tidepet/core';
import { shownForm, type PetLook, type PhaseChange } from '@tidepet/dots';
import type { Phase, Scene, Timeline } from '@tidepet/plugin-api';
import { phaseOfChannel } from '../status/phase.js';
import { QUIET_TURN_MS } from '../status/turn.js';
import { captionedFrame, PHASE_CAPTIONS, workCaption } from '../text/caption.js';
import { activityAt } from './callTrack.js';
import { indexAt } from './track.js';

/** What the world alone shows at a playhead. */
interface Playhead extends Pick<Scene, 'frame' | 'recentFrames' | 'caption'> {
  readonly quietMs: number;
}

/** At `Infinity`, it is the last look once that has eased in. */
export function lookAt({ looks = [] }: Timeline, timeMs: number): PetLook | undefined {
  const look = looks[indexAt(looks, timeMs)]?.look;
  return look && timeMs === Infinity ? { ...look, change: undefined } : look;
}

function recentChanges({ phaseChanges = [] }: Timeline, playhead: Playhead): PhaseChange[] {
  const { timeMs } = playhead.frame;
  const first = indexAt(phaseChanges, (playhead.recentFrames[0] as Frame).timeMs);
  const recent = phaseChanges.slice(Math.max(0, first), indexAt(phaseChanges, timeMs) + 1);
  const last = recent.at(-1);
  if (last?.phase !== 'thinking') return recent;
  const lostAtMs = Math.max(last.atMs, timeMs - playhead.quietMs) + QUIET_TURN_MS;
  return lostAtMs > timeMs ? recent : [...recent, { phase: 'unknown', atMs: lostAtMs }];
}

type Said = Pick<Scene, 'phase' | 'caption'>;

function sayPhase(phase: Phase): Said {
  return { phase, caption: PHASE_CAPTIONS[phase] };
}

function sayWork(
  { calls = [] }: Timeline,
  frame: Frame,
  channel: Channel,
  agentCount: number,
): Said {
  // A bucket is drawn from its start, so it may show a call that begins later in it.
  const activity =
    activityAt(calls, channel, frame.timeMs) ??
    activityAt(calls, channel, frame.timeMs + BUCKET_MS);
  return { phase: phaseOfChannel(channel), caption: workCaption(channel, agentCount, activity) };
}

/** Quick work is drawn for longer than it lasts, or not at all, and the words keep in step. */
function sayForm(
  timeline: Timeline,
  playhead: Playhead,
  phaseChanges: readonly PhaseChange[],
): Said | undefined {
  const form = shownForm(playhead.recentFrames, phaseChanges);
  if (form === 'your-turn' || form === 'failed') return sayPhase(form);
  // A touch draws a person too, and says nothing of the agent.
  if (form === undefined || form === 'human') return undefined;
  const last = playhead.recentFrames.findLast(({ telemetry }) => telemetry?.channel === form);
  const agentCount = last?.telemetry?.agentIds.length ?? 0;
  return sayWork(timeline, playhead.frame, form, agentCount);
}

function sayFrame(
  timeline: Timeline,
  { frame, recentFrames, caption }: Playhead,
  between: Phase,
): Said {
  const { needs, telemetry } = captionedFrame(frame, recentFrames);
  if (needs !== 'none') return { phase: 'needs-you', caption };
  if (telemetry?.observed)
    return sayWork(timeline, frame, telemetry.channel, telemetry.agentIds.length);
  return between === 'unknown' ? { phase: between, caption } : sayPhase(between);
}

/**
 * The phase and its caption. Open work is read from the frames and not from the spans, since the
 * frames are what is drawn, and some logs have nothing else.
 */
export function phaseAt(
  timeline: Timeline,
  playhead: Playhead,
): Said & Pick<Scene, 'phaseChanges'> {
  const phaseChanges = recentChanges(timeline, playhead);
  const between = phaseChanges.at(-1)?.phase ?? 'unknown';
  const isInRun = between !== 'unknown' && between !== 'ended';
  const followsForm = isInRun && playhead.frame.needs === 'none';
  const said = followsForm ? sayForm(timeline, playhead, phaseChanges) : undefined;
  return { ...(said ?? sayFrame(timeline, playhead, between)), phaseChanges };
}
