import { describeError } from '@tidepet/core';
import type { DaemonPaths } from '@tidepet/daemon/internal';
import { createNotifier } from '@tidepet/run';
import {
  allowPassthrough,
  notificationText,
  outerTerminalNames,
  TerminalAquarium,
} from '@tidepet/render-terminal/internal';
import type { PetStatus } from '@tidepet/server';
import { notifySettings, type NotifyFlags } from '../config/notifySettings.js';
import type { Context } from '../context.js';
import { stopSignal } from '../daemon/serving.js';
import { prepareExit } from '../io/beforeExit.js';
import { terminalPainter } from '../skins/terminalPictures.js';
import { daemonPets } from './daemonPets.js';
import { hooksHint } from './hooksHint.js';
import { openPet } from './openPet.js';
import { ownSkins, usualSkin } from './petSkins.js';

export interface AquariumFlags extends NotifyFlags {
  readonly skin?: string;
  readonly still?: boolean;
  readonly bell: boolean;
}

const DISCONNECTED = 'Disconnected. These are as last seen.';
const HOW_TO_RECONNECT = [
  'The daemon does not answer. If it has stopped, run `tidepet daemon --detach`.',
  'If stopped: tidepet daemon --detach',
];

/** Alerts go on while a pet is open. */
export async function watchInTerminal(
  context: Context,
  paths: DaemonPaths,
  flags: AquariumFlags,
  lackingHooks: readonly string[],
): Promise<void> {
  const { stdin: input, stdout: output, env } = process;
  const { still = false, bell } = flags;
  const { skins } = context;
  const isAsked = flags.skin !== undefined;
  const skin = await (isAsked ? skins.load(flags.skin) : usualSkin(skins, paths));
  const skinOf = isAsked ? () => skin : ownSkins(skins, paths, (text) => aquarium.say(text));
  const style = { skin, skinOf, reducedMotion: still, paintPng: await terminalPainter() };
  const aquarium: TerminalAquarium = new TerminalAquarium({ input, output, ...style });
  const notifier = createNotifier(notifySettings(flags), ({ message, check }) =>
    aquarium.say(`${message} ${check}`),
  );
  const outerNames = bell ? outerTerminalNames() : undefined;
  if (bell) process.once('exit', allowPassthrough());
  // Exiting, and not dying of the signal, gives tmux its setting back.
  void stopSignal()
    .then(prepareExit)
    .then(() => process.exit());

  let pets: readonly PetStatus[] = [];
  const watching = daemonPets(paths).subscribe((list) => {
    if (list === undefined || list.problem !== undefined) {
      return aquarium.update({ pets, problem: DISCONNECTED, hint: HOW_TO_RECONNECT });
    }
    pets = list.pets;
    aquarium.update({ pets, hint: hooksHint(pets, lackingHooks) });
    for (const alert of list.alerts ?? []) {
      if (bell) output.write(notificationText(alert, env, outerNames));
      notifier.send(alert);
    }
  });

  for (let pet = await aquarium.choose(); pet !== undefined; pet = await aquarium.choose()) {
    await openPet(context, paths, pet, { keyboard: input, skin: skinOf(pet) ?? skin, still }).catch(
      (error) => aquarium.say(describeError(error)),
    );
  }
  watching.unsubscribe();
}
