import { quote, refuseFile } from '../item.js';

export interface Decoded {
  readonly text: string;
  /** Nothing said what the encoding was, and it was not Unicode. */
  readonly guessed: boolean;
}

const SAMPLE_BYTES = 4096;

/** Unicode shows itself. Anything else is what the caller or the file says, or else Windows-1252. */
export function decode(bytes: Uint8Array, encoding: string | undefined): Decoded {
  const given = encoding === undefined ? undefined : decoderFor(encoding);
  if (encoding !== undefined && !given) {
    refuseFile(
      'invalid-options',
      `cannot be read as ${quote(encoding)}: no such encoding is known.`,
    );
  }
  const wide = utf16Order(bytes);
  const text = new TextDecoder(wide ?? 'utf-8').decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (wide || marked || !text.includes('\uFFFD')) return { text, guessed: false };

  const named = given ?? declaredDecoder(text);
  if (!named && isMostlySound(text)) return { text, guessed: false };
  const decoder = named ?? new TextDecoder('windows-1252');
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose € and “ ”.
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), guessed: !named };
}

/** By the byte-order mark, or by the zero that UTF-16 puts beside each ASCII character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (side: number) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lean = zeros(1) - zeros(0);
  if (Math.abs(lean) <= Math.max(2, sample.length / 32)) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** One stray byte in a UTF-8 file should spoil one character, and not every accent. */
function isMostlySound(text: string): boolean {
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

/** An editor that saves in its own encoding leaves `encoding="UTF-8"` standing, so that is no guide. */
function declaredDecoder(text: string): TextDecoder | undefined {
  const label = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(text.slice(0, 200))?.[1];
  return label === undefined || /^utf/i.test(label) ? undefined : decoderFor(label);
}

function decoderFor(label: string): TextDecoder | undefined {
  try {
    return new TextDecoder(label);
  } catch {
    return undefined;
  }
}
