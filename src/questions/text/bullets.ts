const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

const roman = (n: number) => (n < 40 ? 'x'.repeat(n / 10) + ROMAN_UNITS[n % 10] : `${n}`);
const letter = (n: number) => (n <= 26 ? (n + 9).toString(36) : `${n}`);

export const plainBullet = (): string => '- ';

/** Gives each marker in turn of the list that an `<ol>` tag opens. Options refer to them: "I and III". */
export function numbering(attributes: ReadonlyMap<string, string>): () => string {
  const type = /^[ai]/i.exec(attributes.get('type') ?? '')?.[0] ?? '';
  const [, size, style = ''] =
    /(upper|lower)-(alpha|latin|roman)/.exec(attributes.get('style') ?? '') ?? [];
  const write = /i/i.test(type) || style === 'roman' ? roman : type || style ? letter : String;
  const upper = /[AI]/.test(type) || size === 'upper';
  let next = Number(/^\d{1,6}/.exec(attributes.get('start') ?? '')?.[0] ?? 1);
  return () => {
    const marker = write(next++);
    return `${upper ? marker.toUpperCase() : marker}. `;
  };
}
