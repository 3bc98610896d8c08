import { join } from 'node:path';
import type { ReadStream } from 'node:tty';
import type { DaemonPaths } from '@tidepet/daemon/internal';
import type { PetStatus } from '@tidepet/server';
import type { Context } from '../context.js';
import { usingInput } from '../input/usingInput.js';
import { playInTerminal } from '../play/playInTerminal.js';
import { HeldWarnings, type PlayOptions } from '../play/show.js';

/** Plays one pet live, until the person leaves it. */
export async function openPet(
  context: Context,
  { pets }: DaemonPaths,
  { name, project, agent }: PetStatus,
  { keyboard, ...options }: PlayOptions & { readonly keyboard: ReadStream },
): Promise<void> {
  const warnings = new HeldWarnings();
  const title = [project, agent, name, 'q goes back'].filter(Boolean).join(' · ');
  await usingInput(
    context,
    join(pets, name),
    { onWarning: (warning) => warnings.add(warning) },
    async (input) => {
      const reader = await input.reader();
      const show = { context, reader, title, warnings, loops: false };
      await playInTerminal({ ...show, options: { ...options, follow: true } }, keyboard);
    },
  );
}
