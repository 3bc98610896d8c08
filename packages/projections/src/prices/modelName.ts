export const OTHER_MODEL = 'other';

const CLAUDE = 'claude-(?:opus|sonnet|haiku|fable)';
const FAMILIES = `${CLAUDE}|claude|gpt|gemini|gemma|deepseek|qwen|llama|mistral|grok|glm|kimi|minimax`;
/** One or two short numbers, so that neither a date nor an account's number is taken for one. */
const VERSION = String.raw`\d{1,2}(?:[.-]\d{1,2})?(?![\da-z])`;
const FAMILY = new RegExp(`(?<![a-z\\d])(?:${FAMILIES})-?[vkm]?${VERSION}`);

/** The words by which makers tell the dear models of one version from the cheap ones. */
const LINE_WORDS = new Set(
  'opus sonnet haiku fable astra sol terra luna argon codex coder pro max plus flash lite mini nano air'.split(
    ' ',
  ),
);
const MAX_LINE_WORDS = 3;

/** Programs that serve a model from the user's own machine. `oss` is Codex's name for them. */
const LOCAL_PROVIDER = /^(?:ollama(?:[-_]chat)?|lm[-_ ]?studio|llama[-_.]?cpp|vllm|mlx|local|oss)$/;
/** Ollama's tags, such as `:8b` and `:latest`, and a file of weights. */
const LOCAL_NAME = /:(?:latest|(?:e|\d+x)?\d+(?:\.\d+)?[bm]|i?q\d\w*|b?fp?16)(?:-|$)|[.-]gguf\b/;
const FREE_NAME = /[:/-]free$/;
/** Ollama also hosts models, for a price. */
const HOSTED_NAME = /[:-]cloud$/;

/** A known family with its version numbers, such as `gpt-6.3`. All else in the name is dropped. */
export function modelFamily(name: string): string {
  return FAMILY.exec(name.toLowerCase())?.[0] ?? OTHER_MODEL;
}

/** The words of our own list that a name has, such as `flash-lite`. Empty if it has none. */
export function modelLine(name: string): string {
  const words = name.toLowerCase().split(/[^a-z]+/);
  return [...new Set(words.filter((word) => LINE_WORDS.has(word)))]
    .slice(0, MAX_LINE_WORDS)
    .join('-');
}

/** It runs on the user's own machine, or its host gives it away. */
export function isFreeModel(givenName = '', provider = ''): boolean {
  const name = givenName.toLowerCase();
  if (HOSTED_NAME.test(name)) return false;
  const hosts = [provider.toLowerCase(), ...name.split('/').slice(0, -1)];
  const isLocal = LOCAL_NAME.test(name) || hosts.some((host) => LOCAL_PROVIDER.test(host));
  return isLocal || FREE_NAME.test(name);
}
