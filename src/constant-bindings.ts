// A step of the build. V8 folds a `const` into the code that uses it, but looks up a module's `var`,
// function or import again at each use, and esbuild leaves a chunk with nothing else.
import ts from 'typescript';

/** esbuild heads each source file's code with its path. */
const HOT = /^\/\/ src\/(?:sim|bots)\//m;

function contains(node: ts.Node, wanted: (node: ts.Node) => boolean): boolean {
  return wanted(node) || ts.forEachChild(node, (child) => contains(child, wanted)) === true;
}

function needsKeyword(node: ts.Node): boolean {
  const isArguments = ts.isIdentifier(node) && node.text === 'arguments';
  return isArguments || node.kind === ts.SyntaxKind.ThisKeyword;
}

/** An arrow also weighs less than a function. What cannot be one stays as it is. */
function asArrow(node: ts.Statement): string | undefined {
  if (!ts.isFunctionDeclaration(node) || !node.name || !node.body) return undefined;
  if (node.modifiers || node.asteriskToken || contains(node, needsKeyword)) return undefined;
  const parameters = node.parameters.map((parameter) => parameter.getText()).join(', ');
  return `const ${node.name.text} = (${parameters}) => ${node.body.getText()};`;
}

/** Copies what is imported from another chunk into constants. */
function asCopies(node: ts.ImportDeclaration): string | undefined {
  const bindings = node.importClause?.namedBindings;
  const from = node.moduleSpecifier.getText();
  if (!bindings || !ts.isNamedImports(bindings) || !from.includes('./chunk-')) return undefined;
  const { elements } = bindings;
  const names = elements.map(
    ({ name, propertyName = name }) => `${propertyName.text} as ${name.text}$`,
  );
  const copies = elements.map(({ name }) => `const ${name.text} = ${name.text}$;`);
  return [`import { ${names.join(', ')} } from ${from};`, ...copies].join('\n');
}

/** What an assignment, `++` or `--` writes to. */
function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  return [PlusPlusToken, MinusMinusToken].includes(node.operator) ? node.operand : undefined;
}

/** The names that are written to anywhere, whatever their scope. */
function writtenIn(node: ts.Node, names = new Set<string>(), isTarget = false): Set<string> {
  if (isTarget && ts.isIdentifier(node)) names.add(node.text);
  const isPattern =
    isTarget && !ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node);
  const target = targetOf(node);
  ts.forEachChild(node, (child) => void writtenIn(child, names, isPattern || child === target));
  return names;
}

/** esbuild turns a `let` into a `var` too. */
function asConst(node: ts.Statement, written: ReadonlySet<string>): string | undefined {
  if (!ts.isVariableStatement(node)) return undefined;
  const isConstant = node.declarationList.declarations.every(
    ({ name, initializer }) => initializer && ts.isIdentifier(name) && !written.has(name.text),
  );
  return isConstant ? node.getText().replace(/^var /, 'const ') : undefined;
}

/** Copies cost an app some weight, so only the chunks of the bots and the simulator get them. */
export function withConstantBindings(chunk: string): string {
  const file = ts.createSourceFile('chunk.js', chunk, ts.ScriptTarget.Latest, true);
  const written = writtenIn(file);
  const isHot = HOT.test(chunk);
  const imports: string[] = [];
  // These go before the rest, which may call them as it loads.
  const arrows: string[] = [];
  const rest: string[] = [];
  for (const node of file.statements) {
    const arrow = asArrow(node);
    if (arrow) arrows.push(arrow);
    else if (ts.isImportDeclaration(node))
      imports.push((isHot && asCopies(node)) || node.getText());
    else rest.push(asConst(node, written) ?? node.getText());
  }
  return [...imports, ...arrows, ...rest].join('\n');
}
