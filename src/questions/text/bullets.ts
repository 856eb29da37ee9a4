const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

const roman = (n: number) => (n < 40 ? 'x'.repeat(n / 10) + ROMAN_UNITS[n % 10] : `${n}`);
const letter = (n: number) => (n <= 26 ? (n + 9).toString(36) : `${n}`);

/** An item's number in a style as CSS or Word names it, such as `upper-roman` or `lowerLetter`. */
export function numberInStyle(number: number, style: string): string {
  const write = /roman/i.test(style) ? roman : /alpha|latin|letter/i.test(style) ? letter : String;
  return /upper/.test(style) ? write(number).toUpperCase() : write(number);
}

const TYPES = new Map(
  Object.entries({ a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' }),
);

/** The marker of an item of an HTML list. Options may refer to it: "I and III". */
export function bulletOf(list = '', attributes: Record<string, string> = {}, index = 0): string {
  if (list !== 'ol') return '- ';
  const { type = '', start = '', style = '' } = attributes;
  const first = Number(/^\d{1,6}/.exec(start)?.[0] ?? 1);
  const named = /(?:upper|lower)-\w+/.exec(style)?.[0] ?? TYPES.get(type) ?? '';
  return `${numberInStyle(first + index, named)}. `;
}
