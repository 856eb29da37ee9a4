import { quote, refuseFile } from '../item.js';

export interface Decoded {
  readonly text: string;
  /** The encoding that was taken, if the bytes said too little to be sure of it. */
  readonly doubtful?: string;
}

/**
 * What spreadsheets and editors save in: the detector's names, each with its `TextDecoder` label.
 * Mac Roman is left out, because the detector takes the curly quotes of Windows for it.
 */
const LABELS: Readonly<Record<string, string | undefined>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((n) => [`cp125${n}`, `windows-125${n}`])),
  big5hkscs: 'big5',
  gb18030: 'gb18030',
  'iso8859-2': 'iso-8859-2',
  'koi8-r': 'koi8-r',
  cp866: 'ibm866',
  // `TextDecoder` lacks these, which Excel uses for "CSV (MS-DOS)". They are found in order to be refused.
  cp850: undefined,
  cp852: undefined,
};

/** No language spells a word so: a sign in place of a letter, an accented capital after a small letter, or two alphabets. */
const MISREAD =
  /[‚ƒ†‡ˆ‰¤¦¨¯¸˜][a-z]|[a-z][‚ƒˆ‰¢¤¦¨¯¸˜]|[a-z][„‹›™¡£¥§©«¬±³¶¹»¼-¿][a-z]|[a-z](?![A-Z])[\p{Lu}](?![A-Z])|[a-z][\p{sc=Cyrillic}\p{sc=Hebrew}]|[\p{sc=Cyrillic}\p{sc=Hebrew}][a-z]{2}/u;
/** In Windows-1252 these are rare letters, but they are the common ones of DOS, old Macs and Turkish. */
const MISREAD_AS_WESTERN = /[\x81\x8D\x8F\x90\x9DŽŸ]|[a-z]ý[a-z]{0,9}ý|\d ?¡[CF]/;

/** `given` stands in for the detector's answer, unless the bytes are Unicode. */
export async function decode(bytes: Uint8Array, given: string | undefined): Promise<Decoded> {
  // The detector's models outweigh all the readers together.
  const { chardet } = await import('jschardet');
  const { encoding, confidence } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length + 1,
  });
  const found = LABELS[encoding ?? 'utf-8'];
  const label =
    (encoding?.startsWith('utf') ? found : (given ?? found)) ??
    refuseEncoding('It seems to be MS-DOS text.');
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose € and “ ”.
  const decoder = new TextDecoder(label);
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (given !== undefined || confidence >= chardet.MINIMUM_THRESHOLD) return { text };
  // Mostly English text scores low in any encoding, so a low score alone is no reason to refuse it.
  const isWestern = label === 'windows-1252';
  const odd = MISREAD.exec(text) ?? (isWestern && MISREAD_AS_WESTERN.exec(text));
  if (odd)
    refuseEncoding(`As ${label}, it reads ${quote(text.slice(Math.max(odd.index - 10, 0)))}.`);
  return isWestern && !/[ÐðÞþ]/.test(text) ? { text } : { text, doubtful: label };
}

function refuseEncoding(reason: string): never {
  const advice = 'Save it as UTF-8, or name its encoding.';
  return refuseFile(
    'doubtful-encoding',
    `is in an encoding that is not clear. ${reason} ${advice}`,
  );
}

export function checkEncoding(label: string): void {
  try {
    new TextDecoder(label);
  } catch {
    refuseFile('invalid-options', `cannot be read as ${quote(label)}: no such encoding is known.`);
  }
}
