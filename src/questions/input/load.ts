import { refuseFile } from '../item.js';
import { checkSize } from '../limits.js';
import { checkEncoding, type Decoded, decode } from './decode.js';

export type Content = Decoded | { readonly zip: Uint8Array };

const ZIP = 'PK\x03\x04';
/** Files that teachers often try, by their first bytes. */
const UNREADABLE = [
  [
    /^\xD0\xCF.\xE0/s,
    'is an old or password-protected Office file. Save it as plain .xlsx, .docx or CSV.',
  ],
  [/^%PDF-/, 'is a PDF. Copy its questions into the template table.'],
  [/^\{\\rtf/, 'is rich text. Save it as plain text.'],
  [
    /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|avif))/s,
    'is a picture. Type its questions into the template table.',
  ],
] as const;

export async function load(file: unknown, encoding: string | undefined): Promise<Content> {
  if (typeof file === 'string') {
    checkSize(file.length);
    if (file.startsWith(ZIP))
      refuseFile('unknown-format', 'is a workbook, a document or a zip. Give its bytes, not text.');
    return { text: file };
  }
  const bytes = await bytesOf(file);
  checkSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith(ZIP)) return { zip: bytes };
  for (const [signature, complaint] of UNREADABLE) {
    if (signature.test(start)) refuseFile('unknown-format', complaint);
  }
  if (encoding !== undefined) checkEncoding(encoding);
  return decode(bytes, encoding);
}

async function bytesOf(file: unknown): Promise<Uint8Array> {
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (!(file instanceof Blob))
    refuseFile('invalid-options', 'must be given as bytes, a Blob or text.');
  checkSize(file.size);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuseFile('malformed-file', 'could not be opened. Was it moved or changed?'));
  return new Uint8Array(buffer);
}
