import { cleanName } from '../../core/kit/players.js';
import type { ErrorParams, RuleError } from '../../core/model/errors.js';
import { fillIn } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import type { Speaker } from '../../core/words/phrasebook.js';
import type { Locale } from '../locale.js';

const isError = (value: unknown): value is RuleError =>
  isRecord(value) && typeof value.code === 'string';

/** An error about one field. If the locale lacks its problem, the English message is used. */
function describeField(
  message: string,
  params: ErrorParams,
  label: string | undefined,
  { problems, common }: Locale,
  t: Speaker,
): string {
  const { field, problem, squareName } = params;
  const code = String(problem);
  const name = label ?? cleanName(String(field));
  if (!Object.hasOwn(problems, code)) return message.replace(String(field), () => name);
  const wording = problems[code];
  const reason = cleanName(
    `${name} ${typeof wording === 'string' ? fillIn(wording, params) : wording(params, t)}.`,
  );
  return typeof squareName === 'string' ? common.inSquare(reason, cleanName(squareName)) : reason;
}

/** Any rule can be switched off, so no locale can list every `<name>-off` code. */
function describeRuleOff({ code, params }: RuleError, { common }: Locale, t: Speaker) {
  const rule = params?.rule;
  if (typeof rule !== 'string' || code !== `${rule}-off`) return undefined;
  return typeof common.ruleOff === 'function' ? common.ruleOff(rule, t) : common.ruleOff;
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
  const { refusal, moveNumber, field } = params;
  if (isError(refusal))
    return locale.common.refusedMove(Number(moveNumber), describeError(refusal, label, locale, t));
  if (typeof field === 'string' && 'problem' in params)
    return describeField(message, params, label, locale, t);
  return t.say('errors', code, params) ?? describeRuleOff(error, locale, t) ?? message;
}
