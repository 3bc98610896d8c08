const ORIGIN_MS = Date.UTC(2026, 0, 5, 10);
export const at = (seconds: number): string => new Date(ORIGIN_MS + seconds * 1000).toISOString();
export const ns = (seconds: number): string => `${ORIGIN_MS + seconds * 1000}000000`;

export interface Call {
  readonly id: string;
  readonly name: string;
  readonly input: object;
  readonly hasFailed: boolean;
  readonly start: number;
  readonly end: number;
}

export function eachCall(names: readonly string[], recordsOf: (call: Call) => object[]): object[] {
  return names.flatMap((name, index) => {
    const [id, input] = [`PRIVATE-${index}`, { text: `PRIVATE é ${index}` }];
    const start = 2 + index * 4;
    return recordsOf({ id, name, input, hasFailed: index === 1, start, end: start + 2 });
  });
}
