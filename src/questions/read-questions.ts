import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { type RuleError, refuse } from '../core/model/errors.js';
import { collect } from './collect.js';
import { openBytes, openText } from './detect.js';
import { Refusal, refuseFile, type Source } from './item.js';
import { checkSize } from './limits.js';
import type { QuestionFile, QuestionFileErrorCode, ReadQuestionsOptions } from './types.js';

/**
 * Reads a file of questions, working out its format and encoding from the content. An item that
 * cannot be played is listed in `problems` and the rest load. No content makes it throw.
 *
 * @param file - The file's bytes, a `File` or `Blob`, or its text. Prefer bytes: text has already
 * been decoded, perhaps wrongly, and cannot hold a workbook.
 *
 * @example
 * ```ts
 * import { createGame, unwrap } from 'board-rules';
 * import { readQuestions } from 'board-rules/questions';
 *
 * const { questions, problems } = unwrap(await readQuestions('A stack is {=LIFO ~FIFO}.'));
 * for (const { line, message } of problems) console.log(`Line ${line}: ${message}`);
 * const game = createGame({ variant: 'quiz', rules: { questions } });
 * ```
 */
export async function readQuestions(
  file: string | Uint8Array | ArrayBuffer | Blob,
  options: ReadQuestionsOptions = {},
): Promise<Either<RuleError<QuestionFileErrorCode>, QuestionFile>> {
  try {
    return right(collect(await open(file, options.encoding), options.essays ?? false));
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return left(refuse(thrown.code, `${options.fileName || 'The file'} ${thrown.complaint}`));
  }
}

async function open(file: unknown, encoding: string | undefined): Promise<Source> {
  if (typeof file === 'string') {
    checkSize(file.length);
    return openText(file);
  }
  const bytes = await bytesOf(file);
  checkSize(bytes.length);
  return openBytes(bytes, encoding);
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
