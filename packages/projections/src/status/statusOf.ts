import { CHANNEL_CAPTIONS } from '../text/caption.js';
import type { Activity } from './activity.js';
import type { PetStatus } from './petStatus.js';

/** What is true of a pet now. Its log alone cannot say, since its writer may have died. */
export interface Presence {
  readonly isWorking: boolean;
  readonly waitingSinceMs?: number | undefined;
  readonly canTouch: boolean;
}

type Described = Pick<PetStatus, 'state' | 'caption' | 'channel'>;

function describe(activity: Activity, { isWorking, waitingSinceMs }: Presence): Described {
  if (activity.isEnded) return { state: 'ended', caption: 'Ended', channel: null };
  if (waitingSinceMs !== undefined) {
    return { state: 'needs-you', caption: 'Needs you', channel: 'human' };
  }
  if (!isWorking) return { state: 'idle', caption: 'No signal', channel: null };
  const { channel, agentCount } = activity;
  const isPod = channel === 'agent' && agentCount > 1;
  const caption = isPod ? `${agentCount} agents at work` : CHANNEL_CAPTIONS[channel ?? 'other'];
  return { state: 'working', caption, channel };
}

export function statusOf(name: string, activity: Activity, presence: Presence): PetStatus {
  const { format, labels, startedAtEpochMs = null } = activity.pet;
  const epochMsOf = (logMs: number | undefined): number | null =>
    startedAtEpochMs === null || logMs === undefined ? null : Math.round(startedAtEpochMs + logMs);
  return {
    name,
    ...describe(activity, presence),
    format,
    labels,
    startedAtEpochMs,
    lastActiveEpochMs: epochMsOf(activity.lastActiveMs),
    waitingSinceEpochMs: activity.isEnded ? null : epochMsOf(presence.waitingSinceMs),
    canTouch: presence.canTouch,
  };
}
