import type { Channel } from '@tidepet/core';
import type { StateName } from '@tidepet/dots';
import type { LogReader } from '@tidepet/log';
import type { PluginViews } from '@tidepet/projections';
import type { PlayerOptions } from '@tidepet/runtime';

/** A pet's log, ready to play. */
export interface OpenPet extends Pick<PlayerOptions, 'clock' | 'follow' | 'loop' | 'onLiveTouch'> {
  readonly reader: LogReader;
  /** Shown in place of a summary that the page works out. */
  readonly summary?: HTMLElement | undefined;
  /** What the server's plugins show of it now. Undefined if they never show anything. */
  views?(): Promise<PluginViews | undefined>;
  /** Frees what was opened besides the reader. */
  close?(): Promise<void>;
}

/** A row of the page's list of pets. */
export interface Pet {
  /** Names it in a link. */
  readonly id: string;
  readonly title: string;
  /** What tells it from others of the same title. */
  readonly detail?: string | undefined;
  readonly jobUrl?: string | undefined;
  /** A few words on its state. */
  readonly caption: string;
  /** The form or state that its thumbnail shows. */
  readonly look: Channel | StateName;
  readonly needsYou?: boolean;
  /** It lives only in this tab, so no link can lead to it. */
  readonly isUnlinkable?: boolean;
  open(): Promise<OpenPet>;
}
