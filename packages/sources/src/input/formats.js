import { PetError } from '@tidepet/core';
export const TAPE = 'tape';
export const RECORDING = 'recording';
export function sourceNamed(sources, name, otherNames = []) {
    const source = sources.find((candidate) => candidate.name === name);
    if (source !== undefined)
        return source;
    const names = [...sources.map((candidate) => candidate.name), ...otherNames];
    throw new PetError({
        code: 'unknown-part',
        message: `No source is named ${JSON.stringify(name)}.`,
        remedy: `Choose from: ${names.join(', ')}. Or load its plugin with --plugin.`,
    });
}
