import { open } from 'node:fs/promises';
import { inputError } from '../errors.js';
import { readInput } from '../input/readInput.js';
import { subagentFilesOf } from './sessionFile.js';
const STANDARD_INPUT = '-';
const CHUNK_BYTES = 1024 * 1024;
const CAUSES = {
    ENOENT: 'There is no such file.',
    ENOTDIR: 'There is no such file.',
    EACCES: 'Permission is denied.',
    EISDIR: 'It is a folder.',
};
/** One buffer serves them all: a new one for each makes V8 collect its whole heap again and again. */
async function* fileChunks(path) {
    const file = await open(path);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
        for (;;) {
            const { bytesRead } = await file.read(buffer, 0, CHUNK_BYTES, null);
            if (bytesRead === 0)
                return;
            yield buffer.subarray(0, bytesRead);
        }
    }
    finally {
        await file.close();
    }
}
/** Reads a file as `readInput` does. A saved session brings its subagents' files. */
export function readInputFile(options) {
    const { path, onProgress } = options;
    const isFile = path !== STANDARD_INPUT;
    let bytesRead = 0;
    async function* chunksOf(file) {
        try {
            const stream = isFile ? fileChunks(file) : process.stdin;
            for await (const chunk of stream) {
                bytesRead += chunk.length;
                onProgress?.(bytesRead);
                yield chunk;
            }
        }
        catch (error) {
            const { code = 'unknown' } = error;
            throw inputError('unreadable-input', CAUSES[code] ?? `The system's error is ${code}.`);
        }
    }
    return readInput({
        ...options,
        name: isFile ? path : 'standard input',
        chunks: chunksOf(path),
        async companions(format, firstRecords) {
            const source = options.sources.find(({ name }) => name === format);
            if (!isFile || source === undefined)
                return [];
            const paths = await subagentFilesOf(source, path, firstRecords);
            return paths.map((name) => ({ name, chunks: chunksOf(name) }));
        },
    });
}
