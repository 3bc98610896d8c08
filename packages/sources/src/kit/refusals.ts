const EXIT_CODE = /\bexit(?:ed with)? code:? -?\d/i;
/** "Permission denied" is the operating system's, and is a failure. */
const PERMISSION =
  /^.{0,500}\b(?:approv|blocked|for security|not (?:allowed|permitted)|auto-allowed|statically|permission (?!denied)|(?<!permission )denied|rejected)/i;

/** For a shell command's error. With no exit code it never ran, and the words then say why not. */
export function isRefusedCommand(error: string): boolean {
  return PERMISSION.test(error) && !EXIT_CODE.test(error);
}
