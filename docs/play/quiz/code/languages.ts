import type { JudgeLanguage } from 'board-rules/judge';
import type { Question } from 'board-rules/quiz';
import * as v from 'valibot';

export const LANGUAGES: Record<JudgeLanguage, string> = {
  javascript: 'JavaScript',
  python: 'Python',
};

/** What was stored before the page had languages gets the first. */
export const languageShape = v.optional(v.picklist(['javascript', 'python']), 'javascript');

/** A page that is opened from a folder may not fetch Python's files. */
export const canRun = (language: JudgeLanguage) =>
  language !== 'python' || location.protocol !== 'file:';

export const hasCode = (question: Question) => question.kind === 'open' && !!question.code;

/** A test's value as that language writes it. */
export function literal(value: unknown, language: JudgeLanguage): string {
  const inner = (item: unknown) => literal(item, language);
  if (Array.isArray(value)) return `[${value.map(inner).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).map(([key, item]) => `${inner(key)}: ${inner(item)}`);
    return `{${fields.join(', ')}}`;
  }
  const json = JSON.stringify(value);
  return (language === 'python' && { null: 'None', true: 'True', false: 'False' }[json]) || json;
}
