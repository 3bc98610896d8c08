/** One rule of a port. Run it in any test framework: `test(name, run)`. */
export interface ContractCase {
  readonly name: string;
  readonly run: () => Promise<void>;
}

export function contractCase(name: string, run: () => void | Promise<void>): ContractCase {
  return { name, run: async () => run() };
}

export function check(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

function findDifference(actual: unknown, expected: unknown, path: string): string | undefined {
  if (Object.is(actual, expected)) return undefined;
  if (typeof actual !== 'object' || typeof expected !== 'object' || !actual || !expected) {
    return `${path} is ${String(actual)}, not ${String(expected)}`;
  }
  if (Array.isArray(actual) !== Array.isArray(expected)) return `${path} is of the wrong kind`;
  for (const key of new Set([...Object.keys(actual), ...Object.keys(expected)])) {
    const difference = findDifference(
      Reflect.get(actual, key),
      Reflect.get(expected, key),
      `${path}.${key}`,
    );
    if (difference !== undefined) return difference;
  }
  return undefined;
}

/** Compares by structure, in any key order, and names the first difference. */
export function checkEqual(actual: unknown, expected: unknown, subject: string): void {
  const difference = findDifference(actual, expected, subject);
  if (difference !== undefined) throw new Error(difference);
}

/** The error that `action` throws or rejects with. It is a failure if there is none. */
export async function failureOf(action: () => unknown, subject: string): Promise<unknown> {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error(`${subject} should have been refused`);
}
