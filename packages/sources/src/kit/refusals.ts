const EXIT_CODE = /\bexit(?:ed with)? code:? -?\d/i;
/** "Permission denied" is the operating system's, and is a failure. */
const PERMISSION =
  /^.{0,500}\b(?:approv|blocked|for security|not (?:allowed|permitted)|auto-allowed|(?:outside|in) the allowed|may only|statically|permission (?!denied)|(?<!permission )denied|rejected|prohibited|forbid|refus(?:es|ing)|(?:needs|requires) .{0,20}confirmation)/i;

/** The few things, beside a refusal, that keep a command from running or from having an exit code. */
const FAULT =
  /^.{0,500}\b(?:invalid|param|argument|spawn|timed? ?out|not found|no such|not exist|not a |must|fail|error|exception|signal|killed|abort|permission denied|undefined)/is;
const SYSTEM_ERROR = /\bE[A-Z]{4,}\b/;

/**
 * For a shell command's error. With no exit code it never ran, and was refused unless it tells of a
 * fault. If the agent `mayOmitExitCode`, the error must speak of a permission.
 */
export function isRefusedCommand(error: string, { mayOmitExitCode = false } = {}): boolean {
  if (error === '' || EXIT_CODE.test(error)) return false;
  if (PERMISSION.test(error)) return true;
  return !mayOmitExitCode && !FAULT.test(error) && !SYSTEM_ERROR.test(error);
}
