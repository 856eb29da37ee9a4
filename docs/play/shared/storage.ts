import { isLeft, type RuleError } from 'board-rules/starter';
import type { Either } from 'fp-ts/lib/Either.js';
import { useCallback, useEffect, useMemo, useRef, useState } from 'preact/hooks';

/** How a value is kept as text. `read` may refuse a text, or throw. */
export interface Codec<Value> {
  read(text: string): Either<Pick<RuleError, 'message'>, Value>;
  write(value: Value): string;
}

export type Trouble =
  | { readonly type: 'unsaved' }
  | { readonly type: 'damaged'; readonly message: string; readonly text: string };

export interface Stored<Value> {
  /** `undefined` while nothing is kept. */
  readonly value: Value | undefined;
  /** Keeps a value, or with `undefined` forgets it. */
  set(value: Value | undefined): void;
  readonly trouble?: Trouble;
  /** Clears the trouble, and throws away a damaged save. */
  dismiss(): void;
}

const PREFIX = 'board-rules:';
const ASIDE = ':damaged';

/** The names under which something is kept. */
export function storedNames(): string[] {
  try {
    const own = Object.keys(localStorage).filter(
      (key) => key.startsWith(PREFIX) && !key.endsWith(ASIDE),
    );
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether it worked: storage may be blocked or full. */
export function writeText(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function decode<Value>(text: string, codec: Codec<Value>): { value?: Value; trouble?: Trouble } {
  try {
    const read = codec.read(text);
    if (isLeft(read)) return { trouble: { type: 'damaged', message: read.left.message, text } };
    return { value: read.right };
  } catch {
    return { trouble: { type: 'damaged', message: 'It is not a save of this page.', text } };
  }
}

const asideOf = (key: string) => key + ASIDE;

/** A save that cannot be read is set aside, where the next game will not overwrite it. */
function load<Value>(key: string, codec: Codec<Value>): { value?: Value; trouble?: Trouble } {
  const [text, aside] = [readText(key), readText(asideOf(key))];
  const loaded = text === null ? {} : decode(text, codec);
  if (loaded.trouble && text !== null && writeText(asideOf(key), text)) writeText(key, undefined);
  return loaded.trouble || aside === null
    ? loaded
    : { ...loaded, trouble: decode(aside, codec).trouble };
}

/**
 * State that survives a reload, and that every tab shares. Show its `trouble` with `<StorageNotice>`.
 */
export function useStored<Value>(name: string, codec: Codec<Value>): Stored<Value> {
  const key = PREFIX + name;
  const [loaded] = useState(() => load(key, codec));
  const [{ value, saved }, setKept] = useState({ value: loaded.value, saved: true });
  const [damage, setDamage] = useState(loaded.trouble);
  const [warned, setWarned] = useState(false);
  const seen = useRef(useMemo(() => readText(key), [key]));

  /** Takes up what another tab has stored, and says whether there was any. */
  const catchUp = useCallback(() => {
    if (readText(key) === seen.current) return false;
    const newer = load(key, codec);
    seen.current = readText(key);
    setKept({ value: newer.value, saved: true });
    setDamage(newer.trouble);
    return true;
  }, [key, codec]);
  useEffect(() => {
    addEventListener('storage', catchUp);
    return () => removeEventListener('storage', catchUp);
  }, [catchUp]);

  const set = useCallback(
    (next: Value | undefined) => {
      // A tab that was asleep has had no event, and `next` comes from what it last saw.
      if (catchUp()) return;
      const text = next === undefined ? undefined : codec.write(next);
      setKept({ value: next, saved: writeText(key, text) });
      seen.current = readText(key);
    },
    [key, codec, catchUp],
  );
  const dismiss = () => {
    if (damage) writeText(asideOf(key), undefined);
    else setWarned(true);
    setDamage(undefined);
  };
  const unsaved: Trouble | undefined = saved || warned ? undefined : { type: 'unsaved' };
  return { value, set, trouble: damage ?? unsaved, dismiss };
}
