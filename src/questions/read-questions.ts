import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { refuse } from '../core/model/errors.js';
import { collect } from './collect.js';
import { open } from './detect.js';
import { load } from './input/load.js';
import { checkOptions } from './input/options.js';
import { Refusal, Skip } from './item.js';
import type { QuestionFile, QuestionFileError, ReadQuestionsOptions } from './types.js';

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
): Promise<Either<QuestionFileError, QuestionFile>> {
  try {
    const source = await open(await load(file, options.encoding), checkOptions(options));
    return right(collect(source, options.essays ?? false));
  } catch (thrown) {
    // A reader gives up by throwing one of these, from however deep. Anything else is a bug.
    const refusal =
      thrown instanceof Skip
        ? new Refusal('too-large', `cannot be read. ${thrown.message}`)
        : thrown;
    if (!(refusal instanceof Refusal)) throw thrown;
    const { table, readings } = refusal.details;
    const error = refuse(refusal.code, `${options.fileName || 'The file'} ${refusal.complaint}`);
    return left({ ...error, ...(table && { table }), ...(readings && { readings }) });
  }
}
