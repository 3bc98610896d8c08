import { TICKS_PER_BUCKET, type CallActivity, type Channel, type Frame } from '@tidepet/core';
import { CHANNEL_MEANINGS } from '@tidepet/dots';
import type { Phase } from '@tidepet/plugin-api';
import { formatClock } from './duration.js';

/** What each channel means, in plain words. */
export const CHANNEL_CAPTIONS: Readonly<Record<Channel, string>> = {
  ...CHANNEL_MEANINGS,
  human: 'Listening to you',
  other: 'Working',
};

export const PHASE_CAPTIONS: Readonly<Record<Phase, string>> = {
  thinking: CHANNEL_CAPTIONS.reasoning,
  tool: CHANNEL_CAPTIONS.tool,
  'needs-you': 'Needs you',
  'your-turn': 'Your turn',
  failed: 'Failed',
  ended: 'Ended',
  unknown: 'No signal',
};

/** For any other activity, the channel's caption says as much. */
const ACTIVITY_CAPTIONS: Readonly<Partial<Record<CallActivity, string>>> = {
  read: 'Reading',
  search: 'Searching',
  edit: 'Editing',
  test: 'Running tests',
  lint: 'Linting',
  build: 'Building',
  install: 'Installing',
  git: 'Using git',
};

export function workCaption(channel: Channel, agentCount: number, activity?: CallActivity): string {
  const isPod = channel === 'agent' && agentCount > 1;
  if (isPod) return `${agentCount} agents at work`;
  return (activity && ACTIVITY_CAPTIONS[activity]) ?? CHANNEL_CAPTIONS[channel];
}

/** As long as the pet shows an error's form. */
const ERROR_SHOWN_TICKS = 3 * TICKS_PER_BUCKET;

/** The frame to put in words. An error lasts one bucket, too short to read, so it is held. */
export function captionedFrame(now: Frame, recentFrames: readonly Frame[]): Frame {
  if (now.needs !== 'none') return now;
  const recent = recentFrames.slice(-ERROR_SHOWN_TICKS);
  return (
    recent.find((frame) => frame.telemetry?.channel === 'error' && frame.needs === 'none') ?? now
  );
}

function restingCaption({ behaviour, state, food }: Frame): string {
  const isDozing = behaviour === 'doze';
  const touched = food === null ? 'Hello' : 'Eating';
  if (state.observed > 0) {
    if (state.channel === 'human') return touched;
    return isDozing ? 'Dozing' : 'Swimming freely';
  }
  if (state.channel === 'human') return `No signal · ${touched.toLowerCase()}`;
  return isDozing ? 'No signal · dozing' : 'No signal';
}

/** The caption follows the agent's work, even while a touch has the pet's attention. */
export function captionOf(frame: Frame, waitedMs: number): string {
  if (frame.needs !== 'none') return `Needs you · ${formatClock(waitedMs)}`;
  const { telemetry } = frame;
  if (telemetry === undefined || telemetry.observed === 0) return restingCaption(frame);
  return workCaption(telemetry.channel, telemetry.agentIds.length);
}
