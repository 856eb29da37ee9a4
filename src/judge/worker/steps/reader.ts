/** Reads WebAssembly's binary format, as far as is needed to find where each instruction ends. */
export class WasmReader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  /** An unsigned LEB128 number. A signed number takes the same bytes, so this also skips one. */
  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (!(byte & 128)) return value;
    }
  }

  /** A length, and then that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** A count, and then that many items. */
  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }

  /** A value type or a block type. The two long forms of a reference name a second type. */
  skipType(): void {
    const first = this.bytes[this.at];
    this.number();
    if (first === 0x63 || first === 0x64) this.number();
  }

  /** Moves past one instruction and gives its opcode. One with the prefix 0xfc gives 0xfcNN. */
  instruction(): number {
    const first = this.byte();
    const opcode = first === 0xfc ? 0xfc00 + this.number() : first;
    const operands = OPERANDS.get(opcode);
    if (!operands) throw new Error(`The WebAssembly instruction ${opcode} is not known.`);
    operands(this);
    return opcode;
  }
}

type Operands = (reader: WasmReader) => unknown;

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

const none: Operands = () => {};
const oneNumber: Operands = (reader) => reader.number();
const twoNumbers: Operands = (reader) => reader.number() + reader.number();
const blockType: Operands = (reader) => reader.skipType();
const floatOf =
  (size: number): Operands =>
  (reader) => {
    reader.at += size;
  };

function branchTable(reader: WasmReader): void {
  reader.list(() => reader.number());
  reader.number();
}

function tryTable(reader: WasmReader): void {
  reader.skipType();
  // The first two kinds of catch clause name a tag before their label.
  reader.list(() => (reader.byte() < 2 ? twoNumbers : oneNumber)(reader));
}

/** The instructions by what follows their opcode. Neither runtime uses vectors or threads. */
// biome-ignore format: one kind of operand a line
const KINDS: [Operands, number[]][] = [
  [none, [0x00, 0x01, 0x05, 0x0a, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...range(0x45, 0xc4), 0xd1, ...range(0xfc00, 0xfc07)]],
  [oneNumber, [0x07, 0x08, 0x09, 0x0c, 0x0d, 0x10, 0x12, 0x18, ...range(0x20, 0x26), ...range(0x3f, 0x42), 0xd0, 0xd2]],
  [oneNumber, [0xfc09, 0xfc0b, 0xfc0d, 0xfc0f, 0xfc10, 0xfc11]],
  [twoNumbers, [0x11, 0x13, ...range(0x28, 0x3e), 0xfc08, 0xfc0a, 0xfc0c, 0xfc0e]],
  [blockType, [0x02, 0x03, 0x04, 0x06]],
  [branchTable, [0x0e]],
  [(reader) => reader.list(() => reader.skipType()), [0x1c]],
  [tryTable, [0x1f]],
  [floatOf(4), [0x43]],
  [floatOf(8), [0x44]],
];

const OPERANDS = new Map(
  KINDS.flatMap(([operands, opcodes]) => opcodes.map((opcode) => [opcode, operands] as const)),
);
