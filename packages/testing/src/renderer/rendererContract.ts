import { CHANNELS } from '@tidepet/core';
import { arc, whale, type Skin } from '@tidepet/dots';
import type { Renderer, RendererOptions, Scene } from '@tidepet/runtime';
import { check, contractCase, type ContractCase } from '../contract.js';
import { checkDistinct, dressingCases } from './dressingCases.js';
import { sampleScene } from './sampleScene.js';

const STATES = ['rest', 'pod', 'hollow', 'approach', 'call', 'doze', 'food'] as const;
const RING: Skin = { name: 'ring', body: arc([0, 0], 1) };
const COMMANDS = ['\x1b]0;title\x07', '<script>'];

/** A new renderer, and a way to look at it. */
export interface RendererSubject {
  readonly renderer: Renderer;
  /** The picture that it now shows: its text, or anything that changes with its pixels. */
  shown(): string | Promise<string>;
}

type Options = Omit<RendererOptions, 'write'>;
type Open = (options: Options) => RendererSubject | Promise<RendererSubject>;
type Show = (scenes: readonly Scene[], options?: Partial<Options>) => Promise<string>;

/** A renderer that writes to a scene then throws. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function checkSamples(
  show: Show,
  names: readonly Parameters<typeof sampleScene>[0][],
): Promise<void> {
  return checkDistinct(
    show,
    names.map((name) => [name, sampleScene(name)]),
  );
}

async function checkChanges(show: Show, scene: Scene, options: Partial<Options>): Promise<void> {
  const usual = await show([sampleScene('tool')]);
  check((await show([scene], options)) !== usual, 'the picture did not change');
}

async function checkOrigin(show: Show): Promise<void> {
  const scene = sampleScene('rest', 0);
  const ticks = { startTick: 0, endTick: 0 };
  const timeline = { ...scene.timeline, ...ticks, bins: [] };
  const padded = { ...scene, timeline, playback: { ...scene.playback, ...ticks } };
  const alone = await show([{ ...padded, recentFrames: [scene.frame] }]);
  check(alone === (await show([padded])), 'one frame does not look like three seconds of it');
}

function casesOf(show: Show, open: Open): ContractCase[] {
  const tool = sampleScene('tool');
  return [
    contractCase('shows each channel differently', () => checkSamples(show, CHANNELS)),
    contractCase('shows each state differently', () => checkSamples(show, STATES)),
    contractCase('shows a scene in the same way, whatever came before', async () => {
      const afterSeeks = await show([sampleScene('error', 900), sampleScene('pod', 90), tool]);
      check(afterSeeks === (await show([tool])), 'an earlier scene left a trace');
    }),
    contractCase('draws the skin that it is given', () => checkChanges(show, tool, { skin: RING })),
    contractCase('follows the expression version', () =>
      checkChanges(show, { ...tool, pet: { ...tool.pet, expressionVersion: 1 } }, {}),
    ),
    contractCase('holds still under reduced motion', async () => {
      const later = { ...sampleScene('tool', 224), playback: tool.playback };
      const still = { reducedMotion: true };
      check((await show([tool], still)) === (await show([later], still)), 'the picture moved');
    }),
    contractCase('draws the first moment of an empty log', () => checkOrigin(show)),
    contractCase('lets no caption command a terminal or a page', async () => {
      const picture = await show([{ ...tool, caption: COMMANDS.join('').repeat(500) }]);
      const isMarkup = picture.startsWith('<');
      const forbidden = isMarkup ? COMMANDS : COMMANDS.slice(0, 1);
      check(!forbidden.some((command) => picture.includes(command)), 'the caption got through');
    }),
    contractCase('can be closed twice before it has drawn', async () => {
      const { renderer } = await open({ skin: whale, reducedMotion: false });
      await renderer.close?.();
      await renderer.close?.();
    }),
  ];
}

/**
 * The rules of a renderer that draws the pet. `open` is called once for each picture. Those for a
 * scene's `look` and `phase`, which need colour, are checked only with `drawsLook`.
 */
export function rendererContract(open: Open, { drawsLook = false } = {}): ContractCase[] {
  const show: Show = async (scenes, options) => {
    const subject = await open({ skin: whale, reducedMotion: false, ...options });
    try {
      for (const scene of scenes) await subject.renderer.draw(frozen(scene));
      return await subject.shown();
    } finally {
      await subject.renderer.close?.();
    }
  };
  return [...casesOf(show, open), ...(drawsLook ? dressingCases(show) : [])];
}
