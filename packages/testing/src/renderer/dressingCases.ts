import { LOOK_MOODS, PLAIN_LOOK, type PetLook } from '@tidepet/dots';
import type { Scene } from '@tidepet/runtime';
import { check, contractCase, type ContractCase } from '../contract.js';
import { sampleScene } from './sampleScene.js';

export type ShowScenes = (scenes: readonly Scene[]) => Promise<string>;

const PHASES_BETWEEN_WORK = ['unknown', 'thinking', 'your-turn', 'failed'] as const;
const LOOK_CHANGES: readonly Partial<PetLook>[] = [
  { size: 0.6 },
  { size: 1.4 },
  { hue: 120 },
  { pace: 1.7 },
  { level: 1 },
  { level: 27 },
  ...LOOK_MOODS.map((mood) => ({ mood })),
];

export async function checkDistinct(
  show: ShowScenes,
  scenes: readonly (readonly [name: string, scene: Scene])[],
): Promise<void> {
  const seen = new Map<string, string>();
  for (const [name, scene] of scenes) {
    const picture = await show([scene]);
    check(!seen.has(picture), `${name} looks the same as ${seen.get(picture)}`);
    seen.set(picture, name);
  }
}

function wearing(change: Partial<PetLook>): Scene {
  return { ...sampleScene('tool'), look: { ...PLAIN_LOOK, ...change } };
}

/** The rules of a renderer that draws a scene's look and its phase. */
export function dressingCases(show: ShowScenes): ContractCase[] {
  return [
    contractCase('shows each part of a look', () =>
      checkDistinct(
        show,
        LOOK_CHANGES.map((change) => [JSON.stringify(change), wearing(change)]),
      ),
    ),
    contractCase('shows each phase between work differently', () =>
      checkDistinct(
        show,
        PHASES_BETWEEN_WORK.map((phase) => [phase, { ...sampleScene('hollow'), phase }]),
      ),
    ),
    contractCase('sheds a look on a seek back', async () => {
      const plain = sampleScene('tool', 90);
      const afterSeek = await show([wearing({ size: 1.4, hue: 120, level: 3 }), plain]);
      check(afterSeek === (await show([plain])), 'the later look left a trace');
    }),
  ];
}
