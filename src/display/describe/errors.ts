import { cleanName } from '../../core/kit/players.js';
import type { ErrorParams, RuleError } from '../../core/model/errors.js';
import { fillIn } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import type { Speaker } from '../../core/words/phrasebook.js';
import type { Locale } from '../locale.js';

const isError = (value: unknown): value is RuleError =>
  isRecord(value) && typeof value.code === 'string';

/** The params that hold a word of the library's, such as `number`, and not one of the user's. */
const WORDS = ['expected', 'kind', 'building'];

function describeField(
  complaint: string,
  params: ErrorParams,
  label: string | undefined,
  locale: Locale,
): string {
  const translated = (english: string) =>
    Object.hasOwn(locale.complaints, english) ? locale.complaints[english] : english;
  const words = WORDS.flatMap((name) =>
    typeof params[name] === 'string' ? [[name, translated(params[name])]] : [],
  );
  const reason = `${label ?? params.field} ${fillIn(translated(complaint), { ...params, ...Object.fromEntries(words) })}.`;
  return typeof params.squareName === 'string'
    ? locale.common.inSquare(reason, params.squareName)
    : reason;
}

/** The locale's sentences need the library's `params`, which an app's own errors may lack. */
export function describeError(
  error: RuleError,
  label: string | undefined,
  locale: Locale,
  t: Speaker,
): string {
  const { code, params } = error;
  // The message may hold a player's name from an old save.
  const message = cleanName(error.message);
  if (!params)
    return (Object.hasOwn(locale.errors, code) ? undefined : t.say('errors', code, {})) ?? message;
  const { refusal, moveNumber, complaint } = params;
  if (isError(refusal))
    return locale.common.refusedMove(Number(moveNumber), describeError(refusal, label, locale, t));
  if (typeof complaint === 'string') return describeField(complaint, params, label, locale);
  return t.say('errors', code, params) ?? message;
}
