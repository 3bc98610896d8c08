import { isRecord, PetError } from '@tidepet/core';

const PARTS = {
  store: ['create', 'openWriter', 'openReader'],
  codec: ['encode', 'decode'],
};

const LISTS = {
  sources: ['recognises', 'createReader'],
  renderers: ['draw'],
  audio: ['play'],
  plugins: [],
};

type Options = Partial<Record<keyof typeof PARTS | keyof typeof LISTS, unknown>>;

function badOption(check: string): PetError {
  return new PetError({
    code: 'plugin-shape',
    message: 'The pet cannot be made.',
    check,
    remedy: 'Correct that option. A whole plugin, such as `agents`, goes in the list `plugins`.',
  });
}

function checkPart(where: string, part: unknown, methods: readonly string[]): void {
  const missing = methods.find((name) => !isRecord(part) || typeof part[name] !== 'function');
  if (missing !== undefined) throw badOption(`${where} has no function ${missing}().`);
}

/** A bad part is refused before a log is made, and not when it is first used. */
export function checkPetOptions(options: Options): void {
  for (const [key, methods] of Object.entries(PARTS)) {
    checkPart(key, options[key as keyof Options], methods);
  }
  for (const [key, methods] of Object.entries(LISTS)) {
    const parts = options[key as keyof Options] ?? [];
    if (!Array.isArray(parts)) throw badOption(`${key} must be a list.`);
    parts.forEach((part, index) => checkPart(`${key}[${index}]`, part, methods));
  }
}
