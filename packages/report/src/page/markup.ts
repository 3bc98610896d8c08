/** An attribute that is undefined is left out. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements as data, for the page to build and a report to write. Strings are only ever text. */
export interface Markup {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly (Markup | string)[];
}

export function tag(
  name: string,
  attributes: Attributes,
  ...children: readonly (Markup | string)[]
): Markup {
  return { name, attributes, children };
}
