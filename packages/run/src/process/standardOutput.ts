import { constants, fstatSync, openSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Writable } from 'node:stream';

const STDOUT_FD = 1;

/** Node's own stream does not notice when a full disk takes only a part of a write. */
function fileOutput(): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(STDOUT_FD, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

/**
 * After `2>&1` the command shares this pipe, which makes writes to it block. A stalled reader would
 * then stop all signals and timers here. Linux can open the pipe again, with flags of its own.
 */
function pipeOutput(): Writable {
  try {
    const fd = openSync(`/proc/self/fd/${STDOUT_FD}`, constants.O_WRONLY | constants.O_NONBLOCK);
    return new Socket({ fd, readable: false, writable: true });
  } catch {
    return process.stdout;
  }
}

/** This process's standard output. Destroy it after use, unless it is `process.stdout`. */
export function openStandardOutput(): Writable {
  const kind = fstatSync(STDOUT_FD);
  if (kind.isFile()) return fileOutput();
  return kind.isFIFO() ? pipeOutput() : process.stdout;
}
