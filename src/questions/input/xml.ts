import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { skip, skipOversized } from '../item.js';
import { checkDepth, checkPieces, MAX_ITEM_LENGTH } from '../limits.js';

// A document is cut into its questions or rows, and each is parsed alone. So memory stays flat,
// a typing mistake spoils one item, and a DOCTYPE, with any entities it defines, is never read.

export interface Fragment {
  readonly offset: number;
  readonly source: string;
}

const MARKUP =
  /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|<(\/?)(?:\w{1,30}:)?([\w.-]{1,60})(?![\w.:-])[^<>"]*(?:"[^<"]*"[^<>"]*){0,100}>/g;

/** The source of each element called `name`, which is given in lower case. */
export function* fragmentsOf(xml: string, name: string): Iterable<Fragment> {
  checkPieces(xml, '<', 'XML tags');
  let offset = -1;
  let depth = 0;
  for (const { 0: tag, 1: slash, 2: found, index } of xml.matchAll(MARKUP)) {
    if (found === undefined) continue;
    const [opens, closes] = [slash === '', slash === '/' || tag.endsWith('/>')];
    depth = Math.max(0, depth + Number(opens) - Number(closes));
    checkDepth(depth);
    if (found.toLowerCase() !== name) continue;
    if (opens) {
      if (offset >= 0) yield { offset, source: xml.slice(offset, index) };
      offset = index;
    }
    if (closes && offset >= 0) {
      yield { offset, source: xml.slice(offset, index + tag.length) };
      offset = -1;
    }
    // Tags left open in one item say nothing of the next.
    depth = 0;
  }
  if (offset >= 0) yield { offset, source: xml.slice(offset) };
}

/** Calls `skip` if the fragment is not well-formed. */
export function parseElement({ source }: Fragment): XmlElement {
  if (source.length > MAX_ITEM_LENGTH) skipOversized();
  try {
    // HTML's entities, such as &nbsp;, turn up in files edited by hand.
    const { root } = parseXml(source, { resolveUndefinedEntity: htmlEntity });
    if (root) return root;
  } catch (error) {
    const reason = error instanceof XmlError ? error.message.split(' (line')[0] : 'Too deep';
    skip('malformed-item', `Its XML is not well-formed. ${reason.slice(0, 100)}.`);
  }
  return skip('malformed-item', 'Its XML is empty.');
}

function htmlEntity(entity: string): string | undefined {
  const decoded = decodeHTMLStrict(entity);
  return decoded === entity ? undefined : decoded;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1).toLowerCase();

export const nameOf = (element: XmlElement): string => localName(element.name);

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && localName(child.name) === name,
  );
}

/** The outermost elements called `name`, at any depth. */
export function descendantsOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return nameOf(child) === name ? [child] : descendantsOf(child, name);
  });
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

export function attributeOf(element: XmlElement | undefined, name: string): string {
  const attributes = element?.attributes ?? {};
  for (const written in attributes) if (localName(written) === name) return attributes[written];
  return '';
}
