import {
  type QuestionFile,
  type QuestionTable,
  type ReadQuestionsOptions,
  readQuestions,
} from 'board-rules/questions';
import { isLeft } from 'board-rules/quiz';
import { useEffect, useRef, useState } from 'preact/hooks';

export const BUILT_IN_BANK = 'Algorithms';

/** A teacher's file, with how it was read and what it held. */
export interface BankFile extends QuestionFile {
  readonly source: File;
  readonly options: ReadQuestionsOptions;
}

/** A table that did not load, which the teacher's corrections may mend. */
export interface UnclearFile {
  readonly source: File;
  readonly options: ReadQuestionsOptions;
  readonly table: QuestionTable;
}

interface Status {
  readonly reading: string;
  readonly error: string;
  readonly unclear?: UnclearFile;
}

const IDLE: Status = { reading: '', error: '' };

/** Reads files for `onFile`. One that is refused leaves the bank as it was, and gives `error`. */
export function useBankReader(onFile: (file: BankFile | undefined) => void) {
  const [status, setStatus] = useState(IDLE);
  const latest = useRef(0);
  async function read(source: File, options: ReadQuestionsOptions = { essays: true }) {
    const turn = ++latest.current;
    // The table that is being corrected stays on the page, or its controls would lose the focus.
    const unclear = status.unclear?.source === source ? status.unclear : undefined;
    setStatus({ ...IDLE, reading: source.name, unclear });
    const result = await readQuestions(source, { ...options, fileName: source.name });
    if (turn !== latest.current) return;
    if (isLeft(result)) {
      const { message, table } = result.left;
      setStatus({ ...IDLE, error: message, unclear: table && { source, options, table } });
    } else {
      setStatus(IDLE);
      onFile({ ...result.right, source, options });
    }
  }
  function forget() {
    latest.current++;
    setStatus(IDLE);
    onFile(undefined);
  }
  return { ...status, read, forget };
}

export type BankReader = ReturnType<typeof useBankReader>;

/** Takes a file dropped anywhere, since a near miss would open it in place of the page. */
export function useDrop(onDrop: (file: File) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onDrop(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  return hovering;
}
