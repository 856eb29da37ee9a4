import type { XmlElement } from '@rgrove/parse-xml';
import { Skip } from '../item.js';
import { checkCount } from '../limits.js';
import { type Parts, refuseDamaged } from './unzip.js';
import { attributeOf, type Fragment, fragmentsOf, parseElement } from './xml.js';

interface Link {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

const MAX_ENTRIES = 1_000_000;

/** The parts that the one at `path` refers to. */
export function linksOf(parts: Parts, path: string): Link[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const links = parts.get(`${folder}_rels/${path.slice(folder.length)}.rels`);
  return readAll(links, 'relationship', (link) => ({
    id: attributeOf(link, 'id'),
    type: attributeOf(link, 'type'),
    path: resolve(folder, attributeOf(link, 'target').toLowerCase()),
  }));
}

function resolve(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith('/') ? target : folder + target).split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

export const pathOfType = (links: readonly Link[], type: string): string =>
  links.find((link) => link.type.endsWith(`/${type}`))?.path ?? '';

export function readAll<Entry>(
  xml: string | undefined,
  name: string,
  read: (element: XmlElement) => Entry,
): Entry[] {
  return Array.from(fragmentsOf(xml ?? '', name), (fragment, index) => {
    checkCount(index + 1, MAX_ENTRIES, 'texts or styles');
    return read(parsePart(fragment));
  });
}

/** Programs write a workbook's XML, so a flaw in it is damage to the file and no typing mistake. */
export function parsePart(fragment: Fragment): XmlElement {
  try {
    return parseElement(fragment);
  } catch (thrown) {
    if (thrown instanceof Skip) refuseDamaged(thrown.message);
    throw thrown;
  }
}
