import ts from 'typescript';
import manifest from '../../package.json';
import { STRICT } from './compiler.js';

const entries = Object.entries(manifest.exports).flatMap(([path, target]) =>
  target.import ? [[`board-rules${path.slice(1)}`, target.import.types]] : [],
);

/** Each entry's exports by name, with a declaration written out where it first appears. */
function sections() {
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    STRICT,
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node) =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/\$\d+\b/g, '')
      .replace(/^declare /, '');
  const seen = new Set();
  return entries.flatMap(([name, file]) => {
    const exported = checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const declarations = exported
      .map((symbol) =>
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      )
      .filter((symbol) => !seen.has(symbol) && seen.add(symbol))
      .flatMap((symbol) => symbol.declarations.map(print));
    return [
      `## ${name}`,
      exported.map((symbol) => symbol.name).join(', '),
      ['```ts', ...declarations, '```'].join('\n'),
    ];
  });
}

export function apiReport() {
  const heading =
    '# The public API\n\nEvery line is a promise. To update: `npm run build && npx vitest run api-report -u`.';
  return `${[heading, ...sections()].join('\n\n')}\n`;
}
