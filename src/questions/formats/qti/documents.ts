import type { XmlElement } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import type { Package } from '../../input/unzip.js';
import { attributeOf, type Fragment, fragmentsOf, parseElement } from '../../input/xml.js';
import { type Item, type Source, skip, type Warn } from '../../item.js';
import { checkCount, QUESTION_FILE_LIMITS } from '../../limits.js';
import { fileNameOf, withoutDataUrls } from '../../pictures.js';
import { lineFinder } from '../../text/lines.js';
import { percentDecoded } from '../../text/marks.js';
import { fieldOf, promptOf, readItem } from './item.js';

const PASSAGE = 'parent_stimulus_item_ident';
const DRAW = /<sourcebank_ref>\s{0,20}([^<\s]*)|<bankentry_item\s[^<>]*>/g;

export function looksLikeQti(text: string): boolean {
  return /^[ \t]{0,20}(?:<[?!][^<>]{0,500}>\s{0,9}){0,5}<(?:\w{1,30}:)?questestinterop[\s>]/im.test(
    text.slice(0, 5000),
  );
}

/** An attribute of the first tag called `tag`, read without parsing the document. */
const attributeIn = (xml: string, tag: string, name: string) =>
  new RegExp(`<${tag}\\s[^<>]{0,500}?\\b${name}=(["'])(.{0,500}?)\\1`).exec(xml)?.[2];

function documentOf(path: string, xml: string) {
  const bank = attributeIn(xml, 'objectbank', 'ident');
  const named = /bank_title<\/fieldlabel>\s{0,50}<fieldentry>([^<]{0,500})/.exec(xml)?.[1];
  const title = decodeHTMLStrict(attributeIn(xml, 'assessment', 'title') ?? named ?? '');
  // Canvas files a question here unless its author chose a bank, so its quiz's title says more.
  const isUnfiled = bank !== undefined && /^(?:unfiled|imported) questions$/i.test(title);
  return { path, xml, bank, topic: isUnfiled ? '' : title, rank: isUnfiled ? 2 : bank ? 0 : 1 };
}

/** The QTI 1.2 documents of a zip, or one bare document under an empty path. */
export function openQti({ xml: parts, pictures }: Package): Source {
  const all = [...parts].filter(([, xml]) => looksLikeQti(xml));
  // A course export from Canvas has each quiz twice, and the copy in a .qti file is the fuller.
  const fuller = all.filter(
    ([path, xml]) =>
      path.endsWith('.qti') && /<(?:item|bankentry_item)\s|<sourcebank_ref/.test(xml),
  );
  const ids = new Set(fuller.map(([path]) => /([^/.]*)[^/]{0,9}$/.exec(path.slice(-200))?.[1]));
  const documents = all
    .filter(([path]) => path.endsWith('.qti') || !ids.has(path.split('/').at(-2)))
    .map(([path, xml]) => documentOf(path, xml))
    .sort((a, b) => a.rank - b.rank);
  const banks = new Set(documents.map(({ bank }) => bank));
  const hasBank = documents.some(({ bank }) => bank !== undefined);

  const byIdent = new Map<string | undefined, Fragment>();
  const passageOf = new Map<string | undefined, string | undefined>();
  for (const { xml } of documents) {
    for (const item of fragmentsOf(xml, 'item'))
      byIdent.set(attributeIn(item.source, 'item', 'ident'), item);
    checkCount(byIdent.size, QUESTION_FILE_LIMITS.questions, 'questions');
    for (const [draw] of xml.matchAll(DRAW))
      passageOf.set(attributeIn(draw, '\\w+', 'item_ref'), attributeIn(draw, '\\w+', PASSAGE));
  }

  /** For each question read so far, whether a bank holds it. */
  const seen = new Map<string, boolean>();
  function readOnce(
    item: XmlElement,
    inBank: boolean,
    parse: (item: Fragment) => XmlElement,
    warn: Warn,
  ) {
    const ident =
      fieldOf(item, PASSAGE) ||
      attributeOf(item, PASSAGE) ||
      passageOf.get(attributeOf(item, 'ident'));
    const passage = ident
      ? parse(byIdent.get(ident) ?? skip('missing-item', 'Its reading passage is not in the file.'))
      : undefined;
    const draft = readItem(item, passage, warn);
    if (!hasBank || !draft) return draft;
    // A quiz holds its own copy of each question that it takes from a bank.
    const content = JSON.stringify({ ...draft, explanation: '' });
    if (seen.has(content) && (inBank || seen.get(content))) return undefined;
    seen.set(content, inBank);
    return draft;
  }

  function* itemsIn({ xml, bank, topic, path }: (typeof documents)[number]): Iterable<Item> {
    let [lineAt, end] = [lineFinder(xml), 0];
    for (const fragment of fragmentsOf(xml, 'item')) {
      end = fragment.offset + fragment.source.length;
      const embedded = new Map<string, string>();
      const parse = ({ offset, source }: Fragment) =>
        parseElement({ offset, source: withoutDataUrls(source, embedded) });
      let item: XmlElement | undefined;
      const read = (warn: Warn) => {
        item = parse(fragment);
        const draft = readOnce(item, bank !== undefined, parse, warn);
        return draft && { topic, ...draft };
      };
      const findFile = (source: string) =>
        embedded.get(fileNameOf(source)) ?? pictureAt(source, path);
      yield { line: lineAt(fragment.offset), read, prompt: () => promptOf(item), findFile };
    }
    if (!/<\/(?:\w{1,30}:)?questestinterop\s*>/i.test(xml.slice(end))) {
      const read = () =>
        skip('malformed-item', 'The file stops before </questestinterop>. Was it cut short?');
      yield { line: lineAt(end), read };
    }
    lineAt = lineFinder(xml);
    for (const { 0: draw, 1: ident, index } of xml.matchAll(DRAW)) {
      const item = attributeIn(draw, '\\w+', 'item_ref');
      if (
        item
          ? byIdent.has(item)
          : banks.has(ident ?? attributeIn(draw, '\\w+', 'sourcebank_ref') ?? '')
      )
        continue;
      const message =
        'The quiz draws questions from a bank that is not in the file. Export the whole course, or copy the questions into the quiz.';
      yield { line: lineAt(index), read: () => skip('missing-item', message) };
    }
  }

  const byName = new Map([...pictures].map(([path, bytes]) => [fileNameOf(path), bytes]));
  function pictureAt(source: string, document: string) {
    const path = percentDecoded(source.split('?', 1)[0])
      .toLowerCase()
      .replace(/^\$[\w-]+\$\/?/, '');
    const folders = [document.replace(/[^/]*$/, ''), 'web_resources/', ''];
    return (
      folders.map((folder) => pictures.get(folder + path)).find(Boolean) ??
      byName.get(fileNameOf(path))
    );
  }

  function* items(): Iterable<Item> {
    for (const document of documents) {
      const sheet = document.path.slice(-100);
      for (const item of itemsIn(document)) yield sheet ? { ...item, sheet } : item;
    }
  }
  return { format: 'qti', items: items() };
}
