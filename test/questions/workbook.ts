import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook from each sheet's XML rows. Style n + 1 has the nth of `formats`, a code or an id. */
export function zipWorkbook(sheets, { strings = [], formats = [], settings = '' } = {}) {
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const idOf = (format, n) => (typeof format === 'number' ? format : 164 + n);
  const codes = formats.map((code, n) =>
    typeof code === 'number'
      ? ''
      : `<numFmt numFmtId="${idOf(code, n)}" formatCode="${escapeUTF8(code)}"/>`,
  );
  const styles = [0, ...formats.map(idOf)].map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}">${settings}<sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => link(`s${n}`, 'worksheet', `worksheets/sheet${n}.xml`)).join('')}${link('t', 'sharedStrings', 'sharedStrings.xml')}${link('y', 'styles', '/xl/styles.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  };
  names.forEach((name, n) => {
    parts[`xl/worksheets/sheet${n}.xml`] =
      `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${sheets[name]}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

/** A cell is text, a number, or `{ xml }` to be written as it is. */
export function sheetRows(rows) {
  const cell = (value, address) => {
    if (value.xml) return value.xml;
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    return value === ''
      ? ''
      : `<c r="${address}" t="inlineStr"><is><t>${escapeUTF8(value)}</t></is></c>`;
  };
  const cells = (row, r) =>
    row.map((value, c) => cell(value, String.fromCharCode(65 + c) + r)).join('');
  return rows.map((row, n) => `<row r="${n + 1}">${cells(row, n + 1)}</row>`).join('');
}

export const xlsx = (rows, options?) => zipWorkbook({ Quiz: sheetRows(rows) }, options);
