import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { BehaviorSubject, combineLatest, concatMap, filter, firstValueFrom, shareReplay, timer, } from 'rxjs';
import { createConnectionStatus } from './daemon/connectionStatus.js';
import { daemonPets } from './daemon/daemonPets.js';
import { ownDaemon } from './daemon/ownDaemon.js';
import { fetchSkins } from './daemon/skins.js';
import { createFileOpener } from './page/fileOpener.js';
import { Page } from './page/page.js';
import { demoPet } from './pets/demoPet.js';
import { readFilePet } from './pets/filePet.js';
import { wildPet } from './pets/wildPet.js';
import './styles/index.css';
/** The clock of a wait in the list moves this often. */
const LIST_EVERY_MS = 1000;
const CODECS = [protobufCodec, msgpackCodec];
const status = createConnectionStatus();
const opener = createFileOpener();
const page = new Page({ codecs: CODECS, controls: [status.element, opener.control] });
const { notices } = page;
const daemon$ = ownDaemon.pets$.pipe(shareReplay(1));
const filePets$ = new BehaviorSubject([]);
/** What the link names, else the most urgent pet, else the demo until an agent starts. */
async function showFirstPet() {
    const daemon = await firstValueFrom(daemon$);
    if (daemon.problem === undefined) {
        await fetchSkins().then((skins) => page.offerSkins(skins), notices.problem);
    }
    if (await page.followLink())
        return;
    const [urgent] = daemonPets(daemon);
    if (page.isSteered || (urgent !== undefined && (await page.show(urgent))))
        return;
    await page.show(demoPet);
    if (urgent !== undefined)
        return;
    const [first] = daemonPets(await firstValueFrom(daemon$.pipe(filter(({ pets }) => pets.length > 0))));
    if (first !== undefined && !page.isSteered)
        await page.show(first);
}
async function playFile(file) {
    try {
        const pet = await notices.during(`Reading ${file.name}…`, readFilePet(file, CODECS, notices));
        filePets$.next([pet, ...filePets$.value]);
        await page.choose(pet.id);
    }
    catch (error) {
        notices.problem(error);
    }
}
opener.files$.pipe(concatMap(playFile)).subscribe();
combineLatest([daemon$, filePets$, timer(0, LIST_EVERY_MS)]).subscribe(([daemon, filePets]) => {
    status.show(daemon.problem);
    page.setPets([...daemonPets(daemon), ...filePets, demoPet, wildPet]);
});
combineLatest([page.title$, daemon$]).subscribe(([title, { problem }]) => {
    document.title = problem === undefined ? title : 'Disconnected · Tidepet';
});
void showFirstPet();
