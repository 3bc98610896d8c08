import { createInterface } from 'node:readline';
import { distinctUntilChanged, map } from 'rxjs';
import { msgpackCodec } from 'tidepet/codec-msgpack';
import { createPet } from 'tidepet/runtime';
import { plugin as agents } from 'tidepet/sources';
import { createFileStore } from 'tidepet/store-file';

const store = createFileStore({ directory: 'pets' });
const pet = await createPet({ store, codec: msgpackCodec, sources: agents.sources });

const captions$ = pet.scenes$.pipe(
  map((scene) => scene.caption),
  distinctUntilChanged(),
);
captions$.subscribe(console.log);
pet.warnings$.subscribe((warning) => console.error(warning.message));

for await (const line of createInterface({ input: process.stdin })) await pet.ingest(line);
await pet.close();
