import {
  type QuestionFile,
  type QuestionFileError,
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
  /** Pictures that the teacher gave beside the file. */
  readonly pictures: readonly File[];
}

/** A file that was refused, which the teacher's choices may mend. */
export interface UnclearFile extends QuestionFileError {
  readonly source: File;
  readonly options: ReadQuestionsOptions;
  readonly pictures: readonly File[];
}

interface Status {
  readonly reading: string;
  readonly unclear?: UnclearFile;
}

const IDLE: Status = { reading: '' };

/** In IndexedDB, since a file can be larger than all of `localStorage`. */
const KEY = 'board-rules:quiz-file';

type Kept = Pick<BankFile, 'source' | 'options' | 'pictures'>;

/** A copy, as a chosen file cannot be read again once it is moved or edited on the disk. */
const copyOf = async (file: File) => new File([await file.arrayBuffer()], file.name);

async function keep({ source, options, pictures }: Kept): Promise<void> {
  const [copy, ...copies] = await Promise.all([source, ...pictures].map(copyOf));
  await set(KEY, { source: copy, options, pictures: copies } satisfies Kept);
}

/** Adds each picture that the questions name and the teacher has given, whatever folder the name has. */
async function withPictures(file: QuestionFile, pictures: readonly File[]): Promise<QuestionFile> {
  const files = { ...file.files };
  for (const { url } of file.questions.flatMap(({ media = [] }) => media)) {
    const picture = pictures.findLast(({ name }) =>
      `/${url}`.toLowerCase().endsWith(`/${name.toLowerCase()}`),
    );
    if (picture) files[url] ??= new Uint8Array(await picture.arrayBuffer());
  }
  return { ...file, files };
}

const recall = async () => get<Omit<Kept, 'pictures'> & Partial<Kept>>(KEY);
const discard = async () => del(KEY);

/**
 * The teacher's file, which outlives a game and a reload. One that is refused leaves the bank as it
 * was, and is `unclear`.
 */
export function useBankReader() {
  const [file, setFile] = useState<BankFile>();
  const [status, setStatus] = useState<Status>({ ...IDLE, reading: 'the last questions' });
  const [unkept, setUnkept] = useState(false);
  const latest = useRef(0);
  // Answers show by themselves only just after the teacher has chosen a file, and never after a reload or a game.
  const [checking, setChecking] = useState(false);
  async function load({ source, options, pictures }: Kept) {
    const turn = ++latest.current;
    // The table that is being corrected stays on the page, or its controls would lose the focus.
    const unclear = status.unclear?.source === source ? status.unclear : undefined;
    setStatus({ ...IDLE, reading: source.name, unclear });
    const result = await readQuestions(source, { ...options, fileName: source.name });
    if (turn !== latest.current) return;
    if (isLeft(result)) {
      setStatus({ ...IDLE, unclear: { ...result.left, source, options, pictures } });
    } else {
      const loaded = await withPictures(result.right, pictures);
      setUnkept(
        await keep({ source, options, pictures }).then(
          () => false,
          () => true,
        ),
      );
      if (turn !== latest.current) return;
      setStatus(IDLE);
      setFile({ ...loaded, source, options, pictures });
    }
  }
  const current = status.unclear ?? file;
  /** Reads the same file again with other options. */
  function read(source: File, options: ReadQuestionsOptions) {
    setChecking(true);
    return load({ source, options, pictures: current?.pictures ?? [] });
  }
  /** Takes a question file with any pictures, or pictures alone for the file that is there. */
  function choose(chosen: readonly File[]) {
    const pictures = chosen.filter(({ type }) => type.startsWith('image/'));
    const source = chosen.find((own) => !pictures.includes(own));
    setChecking(true);
    return !source && current
      ? load({ ...current, pictures: [...current.pictures, ...pictures] })
      : load({ source: source ?? chosen[0], options: { essays: true }, pictures });
  }
  function stopChecking() {
    setChecking(false);
    setStatus(IDLE);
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
    if (kept) await load({ ...kept, pictures: kept.pictures ?? [] });
    else setStatus(IDLE);
  }
  useLayoutEffect(() => void restore(), []);
  return { ...status, file, unkept, checking, read, choose, stopChecking, forget };
}

export type BankReader = ReturnType<typeof useBankReader>;

/** Takes a file dropped anywhere, since a near miss would open it in place of the page. */
export function useDrop(onDrop: (files: File[]) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length > 0) onDrop(files);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  return hovering;
}
