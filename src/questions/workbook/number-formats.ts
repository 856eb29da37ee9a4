import { format, isDateFormat } from 'numfmt';
import { withoutNoise } from '../text/numbers.js';

/** The formats that a workbook names only by number. 14 and 22 follow the reader's locale; here, ISO. */
export const BUILT_IN_FORMATS: Readonly<Record<number, string | undefined>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

const MAX_PATTERN_LENGTH = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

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
