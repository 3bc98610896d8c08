export const OTHER_MODEL = 'other';

const CLAUDE = 'claude-(?:opus|sonnet|haiku|fable)';
const FAMILIES = `${CLAUDE}|claude|gpt|gemini|gemma|deepseek|qwen|llama|mistral|grok|glm|kimi|minimax`;
/** One or two short numbers, so that neither a date nor an account's number is taken for one. */
const VERSION = String.raw`\d{1,2}(?:[.-]\d{1,2})?(?![\da-z])`;
const FAMILY = new RegExp(`(?<![a-z\\d])(?:${FAMILIES})-?[vkm]?${VERSION}`);

/** A known family with its version numbers, such as `gpt-6.3`. All else in the name is dropped. */
export function modelFamily(name: string): string {
  return FAMILY.exec(name.toLowerCase())?.[0] ?? OTHER_MODEL;
}
