import { XmlElement } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import type { Parts } from '../../input/unzip.js';
import {
  attributeOf,
  childOf,
  childrenOf,
  descendantsOf,
  fragmentsOf,
  nameOf,
  parseElement,
} from '../../input/xml.js';
import {
  type Draft,
  type Item,
  type Source,
  skip,
  skipDescription,
  skipKind,
  skipMedia,
  type Warn,
} from '../../item.js';
import { lineFinder } from '../../text/lines.js';
import { essentialText, explanationText, guessMarkup, type Markup } from '../../text/markup.js';
import { keyword } from '../../text/tidy.js';
import { readQtiKey } from './key.js';

const UNSUPPORTED =
  /^(?:matching|fill in multiple|multiple dropdowns|calculated|file upload|ordering)/;

export function looksLikeQti(text: string): boolean {
  return /^[ \t]{0,20}(?:<[?!][^<>]{0,500}>\s{0,9}){0,5}<(?:\w{1,30}:)?questestinterop[\s>]/im.test(
    text.slice(0, 5000),
  );
}

export function openQtiPackage(parts: Parts): Source | undefined {
  const all = [...parts].filter(([, xml]) => looksLikeQti(xml));
  if (all.length === 0) return undefined;
  // A course export from Canvas has each quiz twice, and the copy in a .qti file is the fuller.
  const fuller = all.filter(([path, xml]) => path.endsWith('.qti') && /<item\s/.test(xml));
  const ids = new Set(fuller.map(([path]) => /([^/.]*)[^/]{0,9}$/.exec(path.slice(-200))?.[1]));
  const documents = all.filter(
    ([path]) => path.endsWith('.qti') || !ids.has(path.split('/').at(-2)),
  );
  function* items(): Iterable<Item> {
    for (const [path, xml] of documents) {
      for (const item of qtiItems(xml)) yield { ...item, sheet: path.slice(-100) };
    }
  }
  return { format: 'qti', items: items() };
}

export function* qtiItems(xml: string): Iterable<Item> {
  const lineAt = lineFinder(xml);
  const title = /<assessment\s[^<>]{0,200}?\btitle=(["'])(.{0,500}?)\1/.exec(xml)?.[2];
  const topic = decodeHTMLStrict(title ?? '');
  let end = 0;
  for (const fragment of fragmentsOf(xml, 'item')) {
    end = fragment.offset + fragment.source.length;
    let item: XmlElement | undefined;
    const read = (warn: Warn) => {
      item = parseElement(fragment);
      return { topic, ...readItem(item, warn) };
    };
    const prompt = () => descendantsOf(item, 'mattext')[0]?.text ?? '';
    yield { line: lineAt(fragment.offset), read, prompt };
  }
  if (!/<\/(?:\w{1,30}:)?questestinterop\s*>/i.test(xml.slice(end))) {
    const read = () =>
      skip('malformed-item', 'The file stops before </questestinterop>. Was it cut short?');
    yield { line: lineAt(end), read };
  }
}

function readItem(item: XmlElement, warn: Warn): Draft {
  const type = typeOf(item);
  if (type === 'text only') skipDescription();
  if (UNSUPPORTED.test(type)) skipKind(type);
  const presentation = childOf(item, 'presentation');
  const stem = stemOf(presentation);
  const usual = guessMarkup(
    stem.map(({ text }) => text).join(),
    descendantsOf(presentation, 'mattext').map(({ text }) => text),
  );
  const shown = (materials: readonly XmlElement[]) => {
    if (materials.some(hasMedia)) skipMedia();
    return wordsOf(materials, usual, essentialText);
  };
  const feedback = (name: RegExp) => {
    const [found] = childrenOf(item, 'itemfeedback').filter((element) =>
      name.test(attributeOf(element, 'ident')),
    );
    const read = (text: string, markup: Markup) => explanationText(text, markup, warn);
    return wordsOf(descendantsOf(found, 'material'), usual, read).trim();
  };
  const key = readQtiKey(item, type, (label) => shown(descendantsOf(label, 'material')), warn);
  return {
    prompt: shown(stem),
    ...key,
    ...(key.kind === 'open' && { modelAnswer: feedback(/^solution/i) }),
    explanation: feedback(/^general/i) || feedback(/^correct/i),
  };
}

/** Canvas names the type in `question_type`, and Common Cartridge in `cc_profile`. */
function typeOf(item: XmlElement): string {
  const field = descendantsOf(item, 'qtimetadatafield').find((candidate) =>
    /^(?:question type|cc profile)$/.test(keyword(childOf(candidate, 'fieldlabel')?.text ?? '')),
  );
  return keyword(childOf(field, 'fieldentry')?.text ?? '').replace(/^cc\.|\.v0p1$| question$/g, '');
}

/** Every material but those of the options. */
function stemOf(element: XmlElement | undefined): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement) || nameOf(child).startsWith('render_')) return [];
    return nameOf(child) === 'material' ? [child] : stemOf(child);
  });
}

const hasMedia = (material: XmlElement) =>
  ['matimage', 'mataudio', 'matvideo'].some((name) => childOf(material, name));

function wordsOf(
  materials: readonly XmlElement[],
  usual: Markup,
  read: (text: string, markup: Markup) => string,
): string {
  return materials
    .flatMap((material) => childrenOf(material, 'mattext'))
    .map((element) => {
      const type = keyword(attributeOf(element, 'texttype'));
      return read(element.text, type === '' ? usual : type.includes('html') ? 'html' : 'plain');
    })
    .join('\n');
}
