function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The classes that an object is an instance of, as their prototypes. A plain object has none. */
function prototypesOf(value: object): object[] {
  const prototype: unknown = Object.getPrototypeOf(value);
  const isClass = isObject(prototype) && Object.getPrototypeOf(prototype) !== null;
  return isClass ? [prototype, ...prototypesOf(prototype)] : [];
}

function readGetter(value: object, name: string): unknown {
  try {
    return Reflect.get(value, name);
  } catch {
    return undefined;
  }
}

function entriesOf(value: object): [unknown, unknown][] {
  if (value instanceof Map || value instanceof Set) return [...value.entries()];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Object.entries(value);
  const getters = prototypesOf(value)
    .flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    .filter(([, descriptor]) => descriptor.get !== undefined)
    .map(([name]): [string, unknown] => [name, readGetter(value, name)]);
  // A getter may make a new instance of its own class each time, and so lead on without end.
  const finite = getters.filter(([, part]) => !(part instanceof value.constructor));
  return [...Object.entries(value), ...finite];
}

export interface Contents {
  readonly objects: ReadonlySet<object>;
  /** A flat copy to compare. An object inside another stands as its place in this list. */
  readonly copy: unknown[];
}

/** All that a value shows, through getters too. It does not recurse, so a state may be deep. */
export function contentsOf(root: unknown): Contents {
  const places = new Map<object, number>();
  function placeOf(value: unknown): unknown {
    if (typeof value === 'function') return 'function';
    if (!isObject(value)) return value;
    if (!places.has(value)) places.set(value, places.size + 1);
    return { place: places.get(value) };
  }
  const copy = [placeOf(root)];
  for (const object of places.keys())
    copy.push(entriesOf(object).map((entry) => entry.map(placeOf)));
  return { objects: new Set(places.keys()), copy };
}

/** Nothing outside a class can read a `#private` field, but its source shows that it has one. */
export function hasPrivateFields(value: object): boolean {
  const sources = prototypesOf(value).map((prototype) => String(prototype.constructor));
  return sources.some((source) => /\.#[\w$]|PrivateField|private_field/.test(source));
}
