import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { BehaviorSubject, combineLatest, filter, firstValueFrom, shareReplay, timer } from 'rxjs';
import { createConnectionStatus } from './daemon/connectionStatus.js';
import { daemonPets } from './daemon/daemonPets.js';
import { fetchSkins } from './daemon/skins.js';
import { watchDaemon } from './daemon/watchDaemon.js';
import { Page } from './page/page.js';
import { demoPet } from './pets/demoPet.js';
import type { Pet } from './pets/pet.js';
import { wildPet } from './pets/wildPet.js';
import './styles/index.css';

/** The clock of a wait in the list moves this often. */
const LIST_EVERY_MS = 1000;

const status = createConnectionStatus();
const page = new Page({
  codecs: [protobufCodec, msgpackCodec],
  controls: [status.element],
});
const { notices } = page;
const daemon$ = watchDaemon().pipe(shareReplay(1));
const filePets$ = new BehaviorSubject<readonly Pet[]>([]);

/** What the link names, else the most urgent pet, else the demo until an agent starts. */
async function showFirstPet(): Promise<void> {
  const daemon = await firstValueFrom(daemon$);
  if (daemon.problem === undefined) {
    await fetchSkins().then((skins) => page.offerSkins(skins), notices.problem);
  }
  if (await page.followLink()) return;
  const [urgent] = daemonPets(daemon);
  if (page.isSteered || (urgent !== undefined && (await page.show(urgent)))) return;
  await page.show(demoPet);
  if (urgent !== undefined) return;
  const [first] = daemonPets(
    await firstValueFrom(daemon$.pipe(filter(({ pets }) => pets.length > 0))),
  );
  if (first !== undefined && !page.isSteered) await page.show(first);
}

combineLatest([daemon$, filePets$, timer(0, LIST_EVERY_MS)]).subscribe(([daemon, filePets]) => {
  status.show(daemon.problem);
  page.setPets([...daemonPets(daemon), ...filePets, demoPet, wildPet]);
});
combineLatest([page.title$, daemon$]).subscribe(([title, { problem }]) => {
  document.title = problem === undefined ? title : 'Disconnected · Tidepet';
});
void showFirstPet();
