import { quote, refuseFile } from '../item.js';

export interface Decoded {
  readonly text: string;
  /** The encoding that was taken, if the bytes said too little to be sure of it. */
  readonly doubtful?: string;
}

/** What spreadsheets and editors save in: the detector's names, each with its `TextDecoder` label. */
const LABELS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  big5hkscs: 'big5',
  gb18030: 'gb18030',
  'iso8859-2': 'iso-8859-2',
  'koi8-r': 'koi8-r',
  'mac-roman': 'macintosh',
};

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
  const label = encoding?.startsWith('utf') ? found : (given ?? found);
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose € and “ ”.
  const decoder = new TextDecoder(label);
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  // Mostly English text scores low in any encoding, so its usual one is trusted. But these
  // Icelandic letters are also what Turkish looks like in it.
  const usual = label === 'windows-1252' && !/[ÐðÞþ]/.test(text);
  const sure = given !== undefined || confidence >= chardet.MINIMUM_THRESHOLD || usual;
  return sure ? { text } : { text, doubtful: label };
}

export function checkEncoding(label: string): void {
  try {
    new TextDecoder(label);
  } catch {
    refuseFile('invalid-options', `cannot be read as ${quote(label)}: no such encoding is known.`);
  }
}
