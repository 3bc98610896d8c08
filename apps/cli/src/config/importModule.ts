/** The build keeps this in a file of its own, since code from V8's cache cannot use `import()`. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
