import { Unzip, UnzipInflate } from 'fflate';
import { Refusal, refuseFile } from '../item.js';
import { checkCount, checkSize } from '../limits.js';
import { PICTURE_NAME } from '../pictures.js';

/** Deflate can grow a thousandfold, so a step this small overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;
const MAX_PARTS = 5000;

/** A zip's XML documents, by lower-case path. */
export type Parts = ReadonlyMap<string, string>;

export interface Package {
  readonly xml: Parts;
  /** Its pictures, by lower-case path. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

/** The limit is on the bytes that really come out, since the sizes that a zip declares can be false. */
export function unzip(zip: Uint8Array): Package {
  const [xml, pictures] = [new Map<string, string>(), new Map<string, Uint8Array>()];
  let [count, size] = [0, 0];
  const reader = new Unzip((file) => {
    checkCount(++count, MAX_PARTS, 'zipped parts');
    const path = file.name.toLowerCase().replaceAll('\\', '/');
    if (path === 'h5p.json') {
      refuseFile(
        'unknown-format',
        'is an H5P package, which cannot be read. Copy its questions into the template table, or export them as Moodle XML or GIFT.',
      );
    }
    const isPicture = PICTURE_NAME.test(path);
    if (!isPicture && !/\.(?:xml|rels|qti)$/.test(path)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      // Pictures stay off the heap and hardly shrink in a zip, so they may take more room.
      size += isPicture ? chunk.length / 2 : chunk.length;
      checkSize(size, ' once unzipped');
      chunks.push(chunk);
      if (!final) return;
      const bytes = new Uint8Array(chunks.reduce((length, own) => length + own.length, 0));
      let at = 0;
      for (const own of chunks.splice(0)) {
        bytes.set(own, at);
        at += own.length;
      }
      if (isPicture) pictures.set(path, bytes);
      else xml.set(path, new TextDecoder().decode(bytes));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += STEP_BYTES) {
      reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuseDamaged('it cannot be unzipped.');
  }
  return { xml, pictures };
}

export function refuseDamaged(reason: string): never {
  return refuseFile('malformed-file', `is a damaged workbook, document or zip: ${reason}`);
}
