import { Unzip, UnzipInflate } from 'fflate';
import { Refusal, refuseFile } from '../item.js';
import { checkCount, checkSize } from '../limits.js';

/** Deflate can grow a thousandfold, so a step this small overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;
const MAX_PARTS = 5000;

/** A zip's XML documents, by lower-case path. */
export type Parts = ReadonlyMap<string, string>;

/**
 * Unzips the XML parts of a workbook or a QTI package. The limit is on the bytes that really
 * come out, since the sizes that a zip declares can be false.
 */
export function unzipXml(zip: Uint8Array): Parts {
  const parts = new Map<string, string>();
  let [count, size] = [0, 0];
  const unzip = new Unzip((file) => {
    checkCount(++count, MAX_PARTS, 'zipped parts');
    const path = file.name.toLowerCase().replaceAll('\\', '/');
    if (!/\.(?:xml|rels|qti)$/.test(path)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, bytes, final) => {
      if (error) throw error;
      size += bytes.length;
      checkSize(size, ' once unzipped');
      text += decoder.decode(bytes, { stream: !final });
      if (final) parts.set(path, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += STEP_BYTES) {
      unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuseDamaged('it cannot be unzipped.');
  }
  return parts;
}

export function refuseDamaged(reason: string): never {
  return refuseFile('malformed-file', `is a damaged workbook or zip: ${reason}`);
}
