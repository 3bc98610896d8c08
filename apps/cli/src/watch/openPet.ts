import { join } from 'node:path';
import type { ReadStream } from 'node:tty';
import type { DaemonPaths } from '@tidepet/daemon/internal';
import type { Skin } from '@tidepet/dots';
import type { PetStatus } from '@tidepet/server';
import type { Context } from '../context.js';
import { usingInput } from '../input/usingInput.js';
import { playInTerminal } from '../play/playInTerminal.js';
import { HeldWarnings } from '../play/show.js';

/** Plays one pet live, until the person leaves it. */
export async function openPet(
  context: Context,
  { pets }: DaemonPaths,
  { name, project, agent }: PetStatus,
  { keyboard, skin, still }: { keyboard: ReadStream; skin: Skin; still: boolean },
): Promise<void> {
  const warnings = new HeldWarnings();
  const title = [project, agent, name, 'q goes back'].filter(Boolean).join(' · ');
  await usingInput(
    context,
    join(pets, name),
    { onWarning: (warning) => warnings.add(warning) },
    async (input) => {
      const reader = await input.reader();
      const show = { context, reader, skin, title, warnings, loops: false };
      await playInTerminal({ ...show, options: { still, follow: true } }, keyboard);
    },
  );
}
