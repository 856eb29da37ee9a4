import type { XmlElement } from '@rgrove/parse-xml';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { readAll } from '../input/office-parts.js';
import { type Package, refuseDamaged } from '../input/unzip.js';
import { attributeOf, childOf, childrenOf } from '../input/xml.js';
import type { FindFile } from '../item.js';
import { checkCount } from '../limits.js';
import { numberInStyle } from '../text/bullets.js';
import { htmlToText } from '../text/html.js';
import { countMatches } from '../text/lines.js';
import { UNSHOWN } from '../text/marks.js';

export const DOCUMENT = 'word/document.xml';
/** Mammoth holds the whole document in memory, at about a kilobyte for each tag. */
const MAX_TAGS = 100_000;

const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Word numbers and letters its lists by itself, and Mammoth loses those labels. So they are written in as text. */
function withListLabels({ xml }: Package): string {
  const numbering = xml.get('word/numbering.xml');
  const setting = (parent: XmlElement | undefined, name: string) =>
    attributeOf(childOf(parent, name), 'val');
  const formats = new Map(
    readAll(
      numbering,
      'abstractnum',
      (list) =>
        [
          attributeOf(list, 'abstractnumid'),
          childrenOf(list, 'lvl').map((level) => setting(level, 'numfmt')),
        ] as const,
    ),
  );
  const lists = new Map(
    readAll(
      numbering,
      'num',
      (list) => [attributeOf(list, 'numid'), formats.get(setting(list, 'abstractnumid'))] as const,
    ),
  );
  const styles = new Map(
    readAll(
      xml.get('word/styles.xml'),
      'style',
      (style) => [attributeOf(style, 'styleid'), childOf(childOf(style, 'ppr'), 'numpr')] as const,
    ),
  );
  const counts = new Map<string, number[]>();
  return (xml.get(DOCUMENT) ?? '').replace(
    /<w:pPr>(?:[^<]|<(?!\/?w:pPr>)){0,3000}<\/w:pPr>/g,
    (properties) => {
      const own = (name: string) => new RegExp(`<w:${name} w:val="([^"]*)`).exec(properties)?.[1];
      const inherited = styles.get(own('pStyle') ?? '');
      const [id, level] = [
        own('numId') ?? setting(inherited, 'numid'),
        Number(own('ilvl') ?? setting(inherited, 'ilvl')),
      ];
      const format = lists.get(id)?.[level];
      if (!format || format === 'none') return properties;
      const count = counts.get(id) ?? [];
      counts.set(id, Object.assign(count.slice(0, level), { [level]: (count[level] ?? 0) + 1 }));
      return (
        properties +
        run(format === 'bullet' ? '- ' : `${numberInStyle((count[level] ?? 0) + 1, format)}. `)
      );
    },
  );
}

/** A Word document as text, with a line for each paragraph or row of a table, and its pictures. */
export async function readWord(zip: Package): Promise<{ text: string; findFile: FindFile }> {
  const parts = new Map([...zip.xml].filter(([path]) => /document\d?\.xml|_rels/.test(path)));
  checkCount(countMatches([...parts.values()].join(), /<\w/g), MAX_TAGS, 'XML tags');
  // Mammoth would drop an equation or a chart without a word.
  const document = withListLabels(zip)
    .replace(/<w:(?:foot|end)noteReference [^<>]*\/>/g, '')
    .replace(/<m:oMath(?:Para)?[ >]/g, `${run(UNSHOWN)}$&`)
    .replace(
      /<w:drawing>(?=(?:[^<]|<(?!\/?w:drawing>)){0,5000}?\/(?:chart|diagram)")/g,
      `<w:t>${UNSHOWN}</w:t>$&`,
    );
  // Styles are not read, but Mammoth fails on a styled table if their part is missing.
  parts.set('word/styles.xml', '<styles/>');
  // Mammoth gets a new zip, so that it reads only what has been measured. Its paths are in lower
  // case, and each picture in it holds just its own path.
  const files = [...parts.set(DOCUMENT, document)].map(([path, xml]) => [
    path,
    strToU8(
      path.endsWith('.rels')
        ? xml.replace(/(?<=Target=")[^"]*/g, (target) => target.toLowerCase())
        : xml,
    ),
  ]);
  const pictures = [...zip.pictures.keys()].map((path) => [path, strToU8(path)]);
  const bytes = zipSync(Object.fromEntries([...files, ...pictures]), { level: 0 });
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(async (image) => {
    try {
      return { src: strFromU8(new Uint8Array(await image.readAsArrayBuffer())) };
    } catch {
      // The picture is of a kind that browsers do not show, so it was not unzipped.
      return { src: '' };
    }
  });
  const input = { arrayBuffer: bytes.buffer, buffer: bytes.buffer };
  const { value: html } = await mammoth
    .convertToHtml(input, {
      convertImage,
      includeDefaultStyleMap: false,
      ignoreEmptyParagraphs: false,
    })
    .catch(() => refuseDamaged('its text cannot be read.'));
  const blocks = html.match(/<tr>.*?<\/tr>|<p>.*?<\/p>/gs) ?? [];
  const text = blocks.map((block) => htmlToText(block, false)).join('\n');
  return { text, findFile: (path) => zip.pictures.get(path) };
}
