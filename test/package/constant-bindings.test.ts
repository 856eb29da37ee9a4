import { expect, test } from 'vitest';
import { withConstantBindings } from '../../src/constant-bindings.js';

const run = async (chunk) =>
  (await import(`data:text/javascript,${encodeURIComponent(withConstantBindings(chunk))}`)).default;

test('functions and plain variables become constants', () => {
  expect(withConstantBindings('var a = 1;\nfunction f(b) { b.a++; }')).toBe(
    'const f = (b) => { b.a++; };\nconst a = 1;',
  );
});

test.each([
  ['a call before the declaration', 'var a = f(); function f() { return 2; }'],
  ['an assignment', 'var a = 1; a += 1;'],
  ['an increment in a function', 'var a = 1; function f() { a++; } f();'],
  ['a pattern', 'var a = 1; [{ b: a }] = [{ b: 2 }];'],
  ['a variable with no value', 'var a = 2, b;'],
  ['`arguments`', 'function f() { return arguments.length; } var a = f(0, 0);'],
  ['`this`', 'function f() { return this; } var a = f.call(2);'],
  ['a generator', 'function* f() { yield 2; } var a = f().next().value;'],
  ['`await`', 'async function f() { return await 2; } var a = await f();'],
])('%s works as before', async (_, code) => {
  expect(await run(`${code}\nexport { a as default };`)).toBe(2);
});

test('only a chunk of the simulator or the bots copies its imports', () => {
  const chunk = 'import { a as b } from "./chunk-1.js";';
  expect(withConstantBindings(`${chunk}\n// src/classic/property/rent.ts`)).toBe(chunk);
  expect(withConstantBindings(`${chunk}\n// src/sim/run/play.ts`)).toBe(
    'import { a as b$ } from "./chunk-1.js";\nconst b = b$;',
  );
});
