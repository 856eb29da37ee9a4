const SHIFTS = {
  sup: { mark: '^', digits: '⁰¹²³⁴⁵⁶⁷⁸⁹' },
  sub: { mark: '_', digits: '₀₁₂₃₄₅₆₇₈₉' },
};

/** Raised or lowered text, as plain text. Without this, 2 with a raised 10 would read 210. */
export function shifted(text: string, shift: keyof typeof SHIFTS): string {
  const { mark, digits } = SHIFTS[shift];
  if (text.trim() === '' || /^(?:st|nd|rd|th)$/.test(text)) return text;
  if (/^\d+$/.test(text)) return text.replace(/\d/g, (digit) => digits[Number(digit)]);
  return mark + (text.length === 1 ? text : `(${text})`);
}
