import { join } from 'node:path';
import ts from 'typescript';
import { SUBPATHS } from './project.js';
const printer = ts.createPrinter({ removeComments: true });
/** Lists what each subpath exports, and every other declaration that those exports mention. */
class ApiDescription {
    #program;
    #checker;
    #root;
    #exported = new Set();
    #mentioned = new Set();
    constructor(root) {
        this.#root = root;
        const entries = SUBPATHS.map(({ types }) => join(root, types));
        this.#program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
        this.#checker = this.#program.getTypeChecker();
    }
    toString() {
        const sections = SUBPATHS.map(({ name, types }) => {
            return [`// ${name}`, ...this.#exportsOf(types)].join('\n');
        });
        const others = [];
        // Describing one may mention more, which this loop then reaches.
        for (const symbol of this.#mentioned) {
            if (!this.#exported.has(symbol))
                others.push(this.#describe(symbol));
        }
        sections.push(['// Mentioned above, and not exported', ...others.sort()].join('\n'));
        return `${sections.join('\n\n')}\n`;
    }
    #exportsOf(file) {
        const source = this.#program.getSourceFile(join(this.#root, file));
        const module = source && this.#checker.getSymbolAtLocation(source);
        if (module === undefined)
            throw new Error(`${file} is missing, or is not a module.`);
        const symbols = this.#checker.getExportsOfModule(module);
        symbols.sort((left, right) => (left.name < right.name ? -1 : 1));
        return symbols.map((symbol) => {
            const target = this.#targetOf(symbol);
            this.#exported.add(target);
            const renaming = target.name === symbol.name ? '' : `as ${symbol.name}: `;
            return renaming + this.#describe(target);
        });
    }
    #targetOf(symbol) {
        return symbol.flags & ts.SymbolFlags.Alias ? this.#checker.getAliasedSymbol(symbol) : symbol;
    }
    #describe(symbol) {
        const texts = (symbol.declarations ?? []).map((declaration) => {
            this.#noteMentions(declaration);
            return printer
                .printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile())
                .replace(/^(export )?(declare )?/, ts.isVariableDeclaration(declaration) ? 'const ' : '')
                .replace(/import\("[^"]+"\)\./g, '');
        });
        return texts.join('\n');
    }
    #noteMentions(node) {
        const named = ts.isIdentifier(node) ? this.#checker.getSymbolAtLocation(node) : undefined;
        const symbol = named && this.#targetOf(named);
        if (symbol?.declarations?.some((found) => this.#isOwnTopLevel(found))) {
            this.#mentioned.add(symbol);
        }
        node.forEachChild((child) => this.#noteMentions(child));
    }
    #isOwnTopLevel(declaration) {
        const isTopLevel = ts.isVariableDeclaration(declaration) || declaration.parent?.parent === undefined;
        return isTopLevel && declaration.getSourceFile().fileName.startsWith(join(this.#root, 'dist'));
    }
}
export function describeApi(packageRoot) {
    return new ApiDescription(packageRoot).toString();
}
