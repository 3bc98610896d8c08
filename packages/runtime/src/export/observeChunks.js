import { defer } from 'rxjs';
/** A world's chunked export. Each subscription takes a snapshot of its own. */
export function observeChunks(world, completed = false) {
    return defer(() => world.recordingChunks(completed));
}
