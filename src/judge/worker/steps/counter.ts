// Adds a step counter to a WebAssembly module. Both languages run on an interpreter that is such a
// module, so this counts the work inside built-ins, such as `sort` or a regular expression, too.
// The counters that the interpreters offer see only the program's own statements.
import { WasmReader } from './reader.js';

/** The name of the exported i64 global that holds the steps left. The module traps below zero. */
export const STEPS_LEFT = 'stepsLeft';

const HEADER_LENGTH = 8;
const SECTION = { imports: 2, globals: 6, exports: 7, code: 10 };
const KIND = { table: 1, memory: 2, global: 3, tag: 4 };
const [I32, I64, NO_RESULT, MUTABLE] = [0x7f, 0x7e, 0x40, 1];

// biome-ignore format: a table of opcodes
const OP = {
  unreachable: 0x00, loop: 0x03, if: 0x04, end: 0x0b, globalGet: 0x23, globalSet: 0x24,
  i32Const: 0x41, i64Const: 0x42, i64LessThan: 0x53, i64Subtract: 0x7d, i64ShiftRight: 0x88,
  i64FromI32: 0xad, memoryCopy: 0xfc0a, memoryFill: 0xfc0b,
};

/** Copying or filling 2⁸ bytes takes about as long as one step. */
const BYTES_PER_STEP_LOG2 = 8;

type Bytes = ArrayLike<number>;

function leb128(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)];
}

function concat(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const sized = (content: Bytes) => [leb128(content.length), content];

/** Adds items to the end of a section, so that the items before them keep their indexes. */
function append(section: Uint8Array, items: readonly Bytes[]): Uint8Array {
  const reader = new WasmReader(section);
  const count = reader.number() + items.length;
  return concat([leb128(count), section.subarray(reader.at), ...items]);
}

function countImportedGlobals(section: Uint8Array): number {
  const reader = new WasmReader(section);
  const kinds = reader.list(() => {
    // The names of the module and of the field.
    reader.sized();
    reader.sized();
    const kind = reader.byte();
    if (kind === KIND.table || kind === KIND.global || kind === KIND.tag) reader.skipType();
    const hasMaximum = reader.number() & 1;
    if (kind === KIND.table || kind === KIND.memory) {
      reader.number();
      if (hasMaximum) reader.number();
    }
    return kind;
  });
  return kinds.filter((kind) => kind === KIND.global).length;
}

/** The code to insert, given the indexes of the counter and of a spare i32 global. */
function countingCode(counter: number, spare: number) {
  const get = (global: number) => [OP.globalGet, ...leb128(global)];
  const set = (global: number) => [OP.globalSet, ...leb128(global)];
  const subtract = (...amount: number[]) => [
    ...get(counter),
    ...amount,
    OP.i64Subtract,
    ...set(counter),
  ];
  const step = subtract(OP.i64Const, 1);
  const isSpent = [...get(counter), OP.i64Const, 0, OP.i64LessThan];
  return {
    call: step,
    loop: [...step, ...isSpent, OP.if, NO_RESULT, OP.unreachable, OP.end],
    // The number of bytes is on top of the stack, and must be there again afterwards.
    bulk: [
      ...set(spare),
      ...subtract(...get(spare), OP.i64FromI32, OP.i64Const, BYTES_PER_STEP_LOG2, OP.i64ShiftRight),
      ...get(spare),
    ],
  };
}

function countInFunction(body: Uint8Array, code: ReturnType<typeof countingCode>): Uint8Array {
  const reader = new WasmReader(body);
  const parts: Bytes[] = [];
  let copied = 0;
  function insert(at: number, inserted: Bytes): void {
    parts.push(body.subarray(copied, at), inserted);
    copied = at;
  }
  // The declarations of local variables come first.
  reader.list(() => [reader.number(), reader.skipType()]);
  insert(reader.at, code.call);
  while (!reader.done) {
    const start = reader.at;
    const opcode = reader.instruction();
    if (opcode === OP.loop) insert(reader.at, code.loop);
    if (opcode === OP.memoryCopy || opcode === OP.memoryFill) insert(start, code.bulk);
  }
  return concat([...parts, body.subarray(copied)]);
}

/** A copy of a module in which each call and each pass through a loop uses up one step. */
export function withStepCounter(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new WasmReader(module, HEADER_LENGTH);
  const parts: Bytes[] = [module.subarray(0, HEADER_LENGTH)];
  // The counter comes after all other globals. The format fixes the order of the sections.
  let counter = 0;
  function rewrite(id: number, section: Uint8Array): Uint8Array {
    const content = new WasmReader(section);
    switch (id) {
      case SECTION.imports:
        counter += countImportedGlobals(section);
        return section;
      case SECTION.globals: {
        counter += content.number();
        const twoToThe56 = [...Array(8).fill(0x80), 1];
        return append(section, [
          [I64, MUTABLE, OP.i64Const, ...twoToThe56, OP.end],
          [I32, MUTABLE, OP.i32Const, 0, OP.end],
        ]);
      }
      case SECTION.exports: {
        const name = sized(new TextEncoder().encode(STEPS_LEFT));
        return append(section, [concat([...name, [KIND.global], leb128(counter)])]);
      }
      case SECTION.code: {
        const code = countingCode(counter, counter + 1);
        const bodies = content.list(() => sized(countInFunction(content.sized(), code)));
        return concat([leb128(bodies.length), ...bodies.flat()]);
      }
      default:
        return section;
    }
  }
  while (!reader.done) {
    const id = reader.byte();
    parts.push([id], ...sized(rewrite(id, reader.sized())));
  }
  return concat(parts);
}
