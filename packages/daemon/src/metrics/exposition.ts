/** Past this, a counter's new label values all count as `other`. */
export const MAX_LABEL_VALUES = 100;

export interface MetricName {
  readonly name: string;
  readonly help: string;
  readonly label?: string;
}

/** One metric in Prometheus's text format. A label's value must need no escape. */
export function exposition(
  { name, help, label }: MetricName,
  type: 'counter' | 'gauge',
  samples: Iterable<readonly [labelValue: string, value: number]>,
): string {
  const lines = [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`];
  for (const [labelValue, value] of samples) {
    lines.push(`${name}${label === undefined ? '' : `{${label}="${labelValue}"}`} ${value}`);
  }
  return `${lines.join('\n')}\n`;
}

/**
 * A sum that a correction may lower. Prometheus takes any fall for a restart, so what is shown
 * stays where it was until the sum has passed it again.
 */
export class Counter {
  readonly #name: MetricName;
  readonly #series = new Map<string, { sum: number; shown: number }>();

  /** The known label values start at 0, so that their first rise is seen. */
  constructor(name: MetricName, knownValues: readonly string[] = name.label ? [] : ['']) {
    this.#name = name;
    for (const labelValue of knownValues) this.add(0, labelValue);
  }

  add(amount: number, labelValue = ''): void {
    const plain = labelValue.replace(/[^\w.:/-]/g, '_');
    const fits = this.#series.has(plain) || this.#series.size < MAX_LABEL_VALUES;
    const key = fits ? plain : 'other';
    const series = this.#series.get(key) ?? { sum: 0, shown: 0 };
    series.sum += amount;
    this.#series.set(key, series);
  }

  scrape(): string {
    for (const series of this.#series.values()) series.shown = Math.max(series.shown, series.sum);
    const samples = [...this.#series].map(([key, { shown }]) => [key, shown] as const);
    return exposition(this.#name, 'counter', samples);
  }
}
