import { XmlElement } from '@rgrove/parse-xml';
import { attributeOf, childOf, childrenOf, descendantsOf, nameOf } from '../../input/xml.js';
import { type Draft, skipDescription, skipKind, type Warn } from '../../item.js';
import { GAP, pictureMark, UNSHOWN } from '../../text/marks.js';
import { guessMarkup, type Markup, toText } from '../../text/markup.js';
import { keyword } from '../../text/tidy.js';
import { readQtiKey, responsesOf } from './key.js';

export const promptOf = (item: XmlElement | undefined): string =>
  descendantsOf(item, 'mattext')[0]?.text ?? '';

/** One of an item's fields of metadata. */
export function fieldOf(item: XmlElement, name: string): string {
  const field = descendantsOf(item, 'qtimetadatafield').find(
    (candidate) => keyword(childOf(candidate, 'fieldlabel')?.text ?? '') === keyword(name),
  );
  return childOf(field, 'fieldentry')?.text.trim() ?? '';
}

/** The item's question, after its reading passage if it has one. A passage itself gives nothing. */
export function readItem(
  item: XmlElement,
  passage: XmlElement | undefined,
  warn: Warn,
): Draft | undefined {
  // Canvas names the type in `question_type`, and Common Cartridge in `cc_profile`.
  const type = keyword(fieldOf(item, 'question_type') || fieldOf(item, 'cc_profile')).replace(
    /^cc\.|\.v0p1$| question$/g,
    '',
  );
  if (fieldOf(item, 'passage') === 'true') return undefined;
  if (type === 'text only') skipDescription();
  if (/^(?:calculated|file upload|categorization|hot spot)/.test(type)) skipKind(type);
  const presentation = childOf(item, 'presentation');
  const usual = guessMarkup(
    promptOf(item),
    descendantsOf(presentation, 'mattext').map(({ text }) => text),
  );
  const wordsOf = (materials: readonly XmlElement[]) =>
    materials
      .flatMap(({ children }) =>
        children.flatMap((child) => (child instanceof XmlElement ? textOf(child, usual) : [])),
      )
      .join('\n');
  const feedback = (name: RegExp) => {
    const found = childrenOf(item, 'itemfeedback').find((own) =>
      name.test(attributeOf(own, 'ident')),
    );
    return wordsOf(descendantsOf(found, 'material')).trim();
  };
  const key = readQtiKey(item, type, wordsOf, warn);
  // Where a response has words of its own, they are one side of a pair, or the name of a gap.
  const isGap = /^(?:fill in multiple|multiple dropdowns)/.test(type);
  const labels =
    isGap || key.kind === 'match'
      ? responsesOf(item).flatMap((own) => childrenOf(own, 'material'))
      : [];
  const stem = wordsOf(stemOf(presentation).filter((material) => !labels.includes(material)));
  return {
    prompt: [
      wordsOf(stemOf(childOf(passage, 'presentation'))).trim(),
      isGap ? stem.replace(`[${wordsOf(labels).trim()}]`, GAP) : stem,
    ]
      .filter(Boolean)
      .join('\n\n'),
    ...key,
    ...(key.kind === 'open' && { modelAnswer: feedback(/^solution/i) }),
    explanation: feedback(/^general(?!.*(?:correct|wrong))/i) || feedback(/^(?:general.)?correct/i),
  };
}

/** Every material but those of the options. */
function stemOf(element: XmlElement | undefined): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement) || nameOf(child).startsWith('render_')) return [];
    return nameOf(child) === 'material' ? [child] : stemOf(child);
  });
}

function textOf(part: XmlElement, usual: Markup): string[] {
  const name = nameOf(part);
  if (name === 'mataudio' || name === 'matvideo') return [UNSHOWN];
  if (name === 'matimage') {
    const embedded = `data:${attributeOf(part, 'imagtype') || 'image/jpeg'};base64,${part.text}`;
    return [pictureMark(attributeOf(part, 'uri') || embedded, attributeOf(part, 'label'))];
  }
  if (name !== 'mattext' && name !== 'matemtext') return [];
  const type = keyword(attributeOf(part, 'texttype'));
  return [toText(part.text, type === '' ? usual : type.includes('html') ? 'html' : 'plain')];
}
