import type { ItemReader, OtlpConvention } from './convention.js';

/** How an agent tells of its turns. Its reader is given only the items that it has a use for. */
export type TurnConvention = Pick<OtlpConvention, 'tellsOfWork' | 'createReader'>;

/** Gives every item to both readers, in turn. */
export function bothReaders(first: ItemReader, second: ItemReader): ItemReader {
  return {
    read: (items) => [first, second].forEach((reader) => reader.read(items)),
    finish: () => [first, second].forEach((reader) => reader.finish?.()),
  };
}

export function withTurns(work: OtlpConvention, turns: TurnConvention): OtlpConvention {
  return {
    ...work,
    tellsOfWork: (item) => work.tellsOfWork(item) || turns.tellsOfWork(item),
    createReader(sink) {
      const readerOf = (convention: TurnConvention): ItemReader => {
        const reader = convention.createReader(sink);
        return {
          read: (items) => reader.read(items.filter(convention.tellsOfWork)),
          finish: () => reader.finish?.(),
        };
      };
      return bothReaders(readerOf(work), readerOf(turns));
    },
  };
}
