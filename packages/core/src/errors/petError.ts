/** Where a fault is. It holds positions, times and field names, and never text from an agent. */
export type Place = Readonly<Record<string, string | number | boolean | null | undefined>>;

export interface PetErrorDetails {
  /** Stable, for programs to compare. */
  readonly code: string;
  readonly message: string;
  /** The rule that was broken, in plain words. */
  readonly check?: string | undefined;
  readonly place?: Place | undefined;
  /** What to do next. */
  readonly remedy: string;
  readonly cause?: unknown;
}

const BRAND = Symbol.for('tidepet.PetError');

/** Every expected failure in Tidepet. */
export class PetError extends Error {
  static {
    Object.defineProperty(this.prototype, BRAND, { value: true });
  }

  /** A plugin may import its own copy of this class, and its errors count too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== PetError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return isRecord(value) && BRAND in value;
  }

  override readonly name = 'PetError';
  readonly code: string;
  readonly check: string | undefined;
  readonly place: Place;
  readonly remedy: string;

  constructor(details: PetErrorDetails) {
    super(details.message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = details.code;
    this.check = details.check;
    this.place = details.place ?? {};
    this.remedy = details.remedy;
  }

  /** The same error, with more of its place known, such as the file. */
  at(place: Place): PetError {
    const { code, message, check, remedy, cause } = this;
    const merged = { ...place, ...this.place };
    return new PetError({ code, message, check, remedy, cause, place: merged });
  }
}

function describePlace(place: Place): string {
  return Object.entries(place)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key} ${String(value).replace(/[\r\n]/g, '\ufffd')}`)
    .join(', ');
}

/** An error as lines for a person: the message, the place, the cause and the next step. */
export function describeError(error: unknown): string {
  if (!(error instanceof PetError)) {
    return isRecord(error) && typeof error.message === 'string' ? error.message : String(error);
  }
  const lines = [`${error.message} [${error.code}]`];
  const place = describePlace(error.place);
  if (place !== '') lines.push(`  at: ${place}`);
  if (error.check !== undefined) lines.push(`  cause: ${error.check}`);
  lines.push(`  next: ${error.remedy}`);
  return lines.join('\n');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The code of a system error, such as `ENOENT`, or of a `PetError`. */
export function systemCodeOf(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === 'string' ? error.code : undefined;
}
