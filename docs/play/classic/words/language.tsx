import { en, es } from 'board-rules/display';
import { right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';
import { english } from './en.js';
import { spanish } from './es.js';
import { withoutNumbers } from './without-numbers.js';

const LANGUAGES = {
  en: { name: 'English', locale: withoutNumbers(en, english), words: english },
  es: { name: 'Español', locale: withoutNumbers(es, spanish), words: spanish },
};

const tagShape = v.picklist(['en', 'es']);

const codec: Codec<keyof typeof LANGUAGES> = {
  read: (text) => right(v.parse(tagShape, text)),
  write: (tag) => tag,
};

export function useLanguage() {
  const { value: tag = 'en', set } = useStored('classic-language', codec);
  return { ...LANGUAGES[tag], tag, choose: set };
}

export type Language = ReturnType<typeof useLanguage>;

export function LanguageChoice({ language }: { language: Language }) {
  return (
    <select
      class="small"
      aria-label={language.words.language}
      value={language.tag}
      onChange={(e) => language.choose(v.parse(tagShape, e.currentTarget.value))}
    >
      {Object.entries(LANGUAGES).map(([tag, { name }]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
