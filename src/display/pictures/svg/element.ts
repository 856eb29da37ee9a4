/** A colour for each of the reader's two preferences. */
export interface LightDark {
  readonly light: string;
  readonly dark: string;
}

export type Paint = string | LightDark;

/** Values are not escaped, so a user's text may never be one. */
export type Attributes = Readonly<Record<string, number | Paint>>;

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const parts = [name];
  const styles: string[] = [];
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'object') {
      // A style sheet would leak into the page. The attribute serves where the style is not known.
      parts.push(`${key}="${value.light}"`);
      styles.push(`${key}:light-dark(${value.light},${value.dark})`);
    } else {
      parts.push(`${key}="${typeof value === 'number' ? rounded(value) : value}"`);
    }
  }
  if (styles.length > 0) parts.push(`style="${styles.join(';')}"`);
  const tag = parts.join(' ');
  return children.length > 0 ? `<${tag}>${children.join('')}</${name}>` : `<${tag}/>`;
}

/** Moves a drawing's origin to a point, and scales it about that point. */
export function placed(x: number, y: number, scale: number, ...children: string[]): string {
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})`;
  return element('g', { transform }, ...children);
}

const rounded = (value: number) => Number(value.toFixed(2));
