// `import … from 'tidepet'`. All of it runs in Node and in a browser. The rest is in the subpaths.
export { jsonCodec } from '@tidepet/codec-json';
export { msgpackCodec } from '@tidepet/codec-msgpack';
export { protobufCodec } from '@tidepet/codec-protobuf';
export { PetError, type LogEvent } from '@tidepet/core';
export { createMemoryStore, openLog, type Codec, type Store } from '@tidepet/log';
export {
  compactionFact,
  countedFact,
  retryFact,
  turnEndedFact,
  turnStartedFact,
} from '@tidepet/plugin-api';
export {
  createPet,
  createPlayer,
  defineFact,
  eventsOf,
  lookFact,
  project,
  summarise,
  tallyCalls,
  VirtualClock,
  type LiveRun,
  type Pet,
  type Plugin,
  type Projection,
  type Source,
  type Summary,
} from '@tidepet/runtime';
export { plugin as agents } from '@tidepet/sources';
