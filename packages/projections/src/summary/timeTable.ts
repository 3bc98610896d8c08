import { CHANNELS, type Channel } from '@tidepet/core';
import { formatShare } from '../text/amounts.js';
import { CHANNEL_CAPTIONS } from '../text/caption.js';
import { formatDuration } from '../text/duration.js';
import type { Summary } from './summary.js';
import type { SummaryTable } from './summaryView.js';
import { WALL_PARTS, type WallPart, type WallTime } from './wallClock.js';

/** Each part's name, and the channel whose colour it takes. */
const PARTS: Record<WallPart, readonly [name: string, channel: Channel]> = {
  tools: ['Tools', 'code'],
  model: ['Model', 'reasoning'],
  waiting: ['Waiting for a person', 'human'],
  idle: ['Idle between turns', 'other'],
  unknown: ['Unknown', 'other'],
};

function wallTable(wallMs: WallTime, durationMs: number): SummaryTable {
  const rows = WALL_PARTS.filter((part) => wallMs[part] > 0)
    .sort((left, right) => wallMs[right] - wallMs[left])
    .map((part) => {
      const [name, channel] = PARTS[part];
      const share = wallMs[part] / durationMs;
      return { channel, share, cells: [name, formatDuration(wallMs[part]), formatShare(share)] };
    });
  return { title: 'Where the time went', columns: ['Part', 'Time', 'Share'], rows };
}

/** Channels overlap, and leave gaps, so their times are given with no percentages. */
function channelTable({ activeMs }: Summary): SummaryTable {
  const timeOf = (channel: Channel): number => activeMs[channel] ?? 0;
  const totalMs = CHANNELS.reduce((total, channel) => total + timeOf(channel), 0);
  const rows = CHANNELS.filter((channel) => timeOf(channel) > 0)
    .sort((left, right) => timeOf(right) - timeOf(left))
    .map((channel) => {
      const meaning = channel === 'human' ? 'With a person' : CHANNEL_CAPTIONS[channel];
      const cells = [meaning, formatDuration(timeOf(channel))];
      return { channel, share: timeOf(channel) / totalMs, cells };
    });
  return { title: 'Time by channel', columns: ['Channel', 'Time'], rows };
}

/** The wall-clock time or, for a recording, which has no spans, the time by channel. */
export function timeTable(summary: Summary): SummaryTable {
  const { wallMs, durationMs } = summary;
  return wallMs && durationMs !== null ? wallTable(wallMs, durationMs) : channelTable(summary);
}
