import type { Frame } from '@tidepet/core';
import type { PetLook, PhaseChange } from '@tidepet/dots';
import type { Scene, Timeline } from '@tidepet/plugin-api';
import { phaseOfChannel } from '../status/phase.js';
import { QUIET_TURN_MS } from '../status/turn.js';
import { captionedFrame, PHASE_CAPTIONS } from '../text/caption.js';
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

/**
 * The phase and its caption. Open work is read from the frames and not from the spans, since the
 * frames are what is drawn, and some logs have nothing else.
 */
export function phaseAt(
  timeline: Timeline,
  playhead: Playhead,
): Pick<Scene, 'phase' | 'phaseChanges' | 'caption'> {
  const { caption } = playhead;
  const phaseChanges = recentChanges(timeline, playhead);
  const between = phaseChanges.at(-1)?.phase ?? 'unknown';
  const { needs, telemetry } = captionedFrame(playhead.frame, playhead.recentFrames);
  if (needs !== 'none') return { phase: 'needs-you', phaseChanges, caption };
  if (telemetry !== undefined && telemetry.observed > 0) {
    return { phase: phaseOfChannel(telemetry.channel), phaseChanges, caption };
  }
  const isKnown = between !== 'unknown';
  return { phase: between, phaseChanges, caption: isKnown ? PHASE_CAPTIONS[between] : caption };
}
