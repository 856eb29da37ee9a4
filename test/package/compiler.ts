import ts from 'typescript';

/** An app's settings. With no `paths`, 'board-rules' resolves to the build through `exports`. */
export const STRICT = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
};

/** The checker's complaints about some files, each with its place. */
export function typeErrors(files, options = {}) {
  return ts
    .getPreEmitDiagnostics(ts.createProgram(files, { ...STRICT, ...options }))
    .map(({ file, start, messageText }) => {
      const place = file
        ? `${file.fileName}:${file.getLineAndCharacterOfPosition(start).line + 1}`
        : '';
      return `${place} ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
}
