import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../bootstrap/prepareCheckout.js';
import { codeFiles } from './projects.js';

function namesListedIn(file) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  return statements.flatMap(({ exportClause }) => {
    if (exportClause === undefined) throw new Error(`${file} must list each name that it exports.`);
    return exportClause.elements.map(({ name }) => name.text);
  });
}

/** Every value and type that a user can import from some entry of the package. */
export function publishedNames() {
  return codeFiles('packages/front-door/src').flatMap(namesListedIn);
}
