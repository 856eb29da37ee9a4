import {
  type QuestionFile,
  type QuestionTable,
  type ReadQuestionsOptions,
  readQuestions,
} from 'board-rules/questions';
import { isLeft } from 'board-rules/quiz';
import { del, get, set } from 'idb-keyval';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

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

/** In IndexedDB, since a file can be larger than all of `localStorage`. */
const KEY = 'board-rules:quiz-file';

type Kept = Pick<BankFile, 'source' | 'options'>;

/** A copy, as a chosen file cannot be read again once it is moved or edited on the disk. */
async function keep({ source, options }: Kept): Promise<void> {
  const copy = new File([await source.arrayBuffer()], source.name);
  await set(KEY, { source: copy, options } satisfies Kept);
}

const recall = async () => get<Kept>(KEY);
const discard = async () => del(KEY);

/**
 * The teacher's file, which outlives a game and a reload. One that is refused leaves the bank as it
 * was, and gives `error`.
 */
export function useBankReader() {
  const [file, setFile] = useState<BankFile>();
  const [status, setStatus] = useState<Status>({ ...IDLE, reading: 'the last questions' });
  const [unkept, setUnkept] = useState(false);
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
      setUnkept(
        await keep({ source, options }).then(
          () => false,
          () => true,
        ),
      );
      if (turn !== latest.current) return;
      setStatus(IDLE);
      setFile({ ...result.right, source, options });
    }
  }
  function forget() {
    latest.current++;
    setStatus(IDLE);
    setFile(undefined);
    setUnkept(false);
    // Where storage is blocked, nothing was kept.
    discard().catch(() => {});
  }
  async function restore() {
    const kept = await recall().catch(() => undefined);
    if (latest.current > 0) return;
    if (kept) await read(kept.source, kept.options);
    else setStatus(IDLE);
  }
  useLayoutEffect(() => void restore(), []);
  return { ...status, file, unkept, read, forget };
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
