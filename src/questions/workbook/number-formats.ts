import { format, isDateFormat, parseDate, parseTime } from 'numfmt';
import { withoutNoise } from '../text/numbers.js';

const ISO_DATE = 'yyyy-mm-dd';
const EAST_ASIAN_DATES = [27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58];
/** These are times in some East Asian locales and dates in the others. */
const DATE_OR_TIME = new Set([34, 35, 55, 56]);

/** The formats that a workbook names only by number. Dates that follow the reader's locale are ISO here. */
const BUILT_IN_FORMATS: Readonly<Record<number, string | undefined>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: ISO_DATE,
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  32: 'h:mm',
  33: 'h:mm:ss',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  ...Object.fromEntries(EAST_ASIAN_DATES.map((id) => [id, ISO_DATE])),
};

export function builtInFormat(id: number): string | undefined {
  return DATE_OR_TIME.has(id) ? `[<1]h:mm:ss;${ISO_DATE}` : BUILT_IN_FORMATS[id];
}

const MAX_PATTERN_LENGTH = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A cell that stores its date as ISO text has a format like any other. */
export function showDate(iso: string, pattern: string | undefined): string {
  const plain = iso
    .replace('T', ' ')
    .replace(/(?:\.0+)?Z?$/, '')
    .trim();
  const serial = (parseDate(plain) ?? parseTime(plain))?.value;
  return typeof serial === 'number' && pattern && !/^(?:general|@)$/i.test(pattern)
    ? showNumber(serial, pattern, false)
    : iso.replace(/T00:00:00.*/, '');
}

/** A number as its sheet shows it. The author typed 50%, 007 or a date, and not 0.5, 7 or 45000. */
export function showNumber(value: number, pattern: string | undefined, from1904: boolean): string {
  const general = String(withoutNoise(value));
  if (!pattern || pattern.length > MAX_PATTERN_LENGTH || /^(?:general|@)$/i.test(pattern))
    return general;
  try {
    const dated = from1904 && isDateFormat(pattern) && !pattern.includes('[h');
    return format(pattern, dated ? value + DAYS_FROM_1900_TO_1904 : value);
  } catch {
    return general;
  }
}
