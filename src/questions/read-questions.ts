import { type Either, flatMap, left, mapLeft, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { refuse } from '../core/model/errors.js';
import { collect } from './collect.js';
import { open } from './detect.js';
import { type Content, load } from './input/load.js';
import { checkOptions } from './input/options.js';
import { Refusal } from './item.js';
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
  const loaded: Either<Refusal, Content> = await load(file, options.encoding).then(right, refused);
  return pipe(
    loaded,
    flatMap(step((content) => open(content, checkOptions(options)))),
    flatMap(step((source) => collect(source, options.essays ?? false))),
    mapLeft(({ code, complaint, table }) => ({
      ...refuse(code, `${options.fileName || 'The file'} ${complaint}`),
      ...(table && { table }),
    })),
  );
}

/** A reader gives up by throwing a refusal, from however deep. Anything else is a bug. */
function refused(thrown: unknown): Either<Refusal, never> {
  if (thrown instanceof Refusal) return left(thrown);
  throw thrown;
}

function step<Input, Output>(run: (input: Input) => Output) {
  return (input: Input): Either<Refusal, Output> => {
    try {
      return right(run(input));
    } catch (thrown) {
      return refused(thrown);
    }
  };
}
