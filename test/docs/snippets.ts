import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

/** Every block of code in a Markdown file, or in a source file's comments. */
export function snippetsIn(file) {
  const text = readFileSync(file, 'utf8');
  const markdown = file.endsWith('.md') ? text : text.replace(/^ *\* ?/gm, '');
  return [...markdown.matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)].map(
    ({ 1: language, 2: code, index }) => ({
      name: `${file}:${markdown.slice(0, index).split('\n').length}`,
      language,
      code,
    }),
  );
}

function isLiteral(node) {
  if (ts.isParenthesizedExpression(node)) return isLiteral(node.expression);
  if (ts.isPrefixUnaryExpression(node)) return isLiteral(node.operand);
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isLiteral);
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.every(
      (field) => ts.isPropertyAssignment(field) && isLiteral(field.initializer),
    );
  }
  return ts.isLiteralExpression(node) || /^(true|false|null|undefined)$/.test(node.getText());
}

const parse = (code) => ts.createSourceFile('snippet.tsx', code, ts.ScriptTarget.Latest, true);

/** Turns each `expression; // literal` into an assertion, so that a stated result is a true one. */
export function withAssertions(code) {
  const statements = parse(code).statements.map((statement) => {
    const stated = code.slice(statement.end).match(/^ \/\/ (.*)/)?.[1];
    const comment = parse(`(${stated})`);
    const states =
      stated &&
      comment.parseDiagnostics.length === 0 &&
      isLiteral(comment.statements[0].expression);
    if (!states || !ts.isExpressionStatement(statement)) return statement.getText();
    const value = statement.expression.getText().replace(/^console\.log\((.*)\)$/s, '($1)');
    return `assertSame(${value}, ${stated});`;
  });
  return ["import { deepStrictEqual as assertSame } from 'node:assert';", ...statements].join('\n');
}
