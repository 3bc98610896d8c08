import { fstatSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/**
 * The same for every name of a file or a folder, and for a descriptor that has it open. A pipe, a
 * terminal or a device has none, since it can be read and written at once with no harm.
 */
export function fileIdOf(file: string | number): string | undefined {
  try {
    const found =
      typeof file === 'number'
        ? fstatSync(file, { bigint: true })
        : statSync(file.startsWith('file://') ? fileURLToPath(file) : file, { bigint: true });
    return found.isFile() || found.isDirectory() ? `${found.dev}:${found.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** However each is spelled, and through any link. */
export function isSameFolder(left: string, right: string): boolean {
  const id = fileIdOf(left);
  return id !== undefined && id === fileIdOf(right);
}
