import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  r: 'officeDocument/2006/relationships',
  m: 'officeDocument/2006/math',
  wp: 'drawingml/2006/wordprocessingDrawing',
  a: 'drawingml/2006/main',
  pic: 'drawingml/2006/picture',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${SCHEMAS}/${path}"`)
  .join(' ');

/** A paragraph. `list` is a list's id and a level in it, and `more` is XML to put after the text. */
export function paragraph(text, { list, more = '' } = {}) {
  const numbering = list
    ? `<w:pPr><w:numPr><w:ilvl w:val="${list[1]}"/><w:numId w:val="${list[0]}"/></w:numPr></w:pPr>`
    : '';
  return `<w:p>${numbering}<w:r><w:t xml:space="preserve">${escapeUTF8(text)}</w:t></w:r>${more}</w:p>`;
}

export const PICTURE_RUN =
  '<w:r><w:drawing><wp:inline><wp:docPr id="1" name="p" descr="A map"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>';

/** List 1 has numbers with letters below them, and list 2 has capital letters. */
export function docx(body, picture = Uint8Array.of(1)) {
  const lists = [['decimal', 'lowerLetter'], ['upperLetter']].map((formats, n) => {
    const levels = formats.map(
      (format, at) => `<w:lvl w:ilvl="${at}"><w:numFmt w:val="${format}"/></w:lvl>`,
    );
    return `<w:abstractNum w:abstractNumId="${n}">${levels.join('')}</w:abstractNum><w:num w:numId="${n + 1}"><w:abstractNumId w:val="${n}"/></w:num>`;
  });
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`),
    'word/numbering.xml': strToU8(`<w:numbering ${NAMESPACES}>${lists.join('')}</w:numbering>`),
    'word/_rels/document.xml.rels': strToU8(
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${link('p', 'image', 'media/Image1.PNG')}${link('n', 'numbering', 'numbering.xml')}</Relationships>`,
    ),
    'word/media/Image1.PNG': picture,
  });
}
