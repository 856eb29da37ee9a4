import type { XmlElement } from '@rgrove/parse-xml';
import { attributeOf, childOf, childrenOf, descendantsOf } from '../../input/xml.js';
import { type Draft, skip, skipDescription, skipKind, type Warn } from '../../item.js';
import {
  earnsFullMarks,
  FULL_MARKS,
  firstRight,
  numberIn,
  numberKey,
  rangeKey,
  textKey,
  warnOfPartialCredit,
  weightedKey,
} from '../../keys.js';
import { readNumber } from '../../text/numbers.js';
import { keyword } from '../../text/tidy.js';

/** A condition that earns marks, and its share of the most that any earns. */
interface Scored {
  readonly test: XmlElement | undefined;
  readonly weight: number;
}

export function readQtiKey(
  item: XmlElement,
  type: string,
  optionText: (label: XmlElement) => string,
  warn: Warn,
): Draft {
  const responses = ['lid', 'str', 'num', 'xy', 'grp'].flatMap((kind) =>
    descendantsOf(item, `response_${kind}`).map((element) => ({ kind, element })),
  );
  if (type === 'essay') return { kind: 'open' };
  if (responses.length === 0) skipDescription();
  if (responses.length > 1) skip('unsupported-kind', 'It has several gaps or pairs to answer.');
  const [{ kind, element }] = responses;
  const cardinality = keyword(attributeOf(element, 'rcardinality'));
  if (cardinality === 'ordered') skipKind('ordering');
  if (kind === 'xy' || kind === 'grp') skipKind('drag or point');

  const scored = scoredConditions(item);
  const answers = scored.flatMap(({ test, weight }) =>
    wantedValues(test).map((text) => ({ text, weight })),
  );
  if (kind === 'lid') {
    const weights = new Map(answers.map(({ text, weight }) => [text, weight]));
    const options = descendantsOf(element, 'response_label').map((label) => ({
      text: optionText(label),
      weight: weights.get(attributeOf(label, 'ident').trim()) ?? 0,
    }));
    return weightedKey(cardinality === 'multiple' ? 'multi' : 'choice', options, warn);
  }
  const blank = keyword(attributeOf(childOf(element, 'render_fib'), 'fibtype'));
  if (kind === 'num' || type === 'numerical' || /^(?:decimal|integer|scientific)$/.test(blank))
    return readNumberKey(scored, warn);
  if (type === '' && scored.length === 0) return { kind: 'open' };
  warnOfPartialCredit(answers, warn);
  return textKey(answers.filter(earnsFullMarks).map(({ text }) => text));
}

function scoredConditions(item: XmlElement): Scored[] {
  const conditions = descendantsOf(item, 'respcondition').flatMap((condition) => {
    const scores = childrenOf(condition, 'setvar')
      .filter((change) => keyword(attributeOf(change, 'action')) !== 'subtract')
      .filter((change) => !/wrong|incorrect/i.test(attributeOf(change, 'varname')))
      .map(({ text }) => readNumber(text) ?? 0);
    const score = scores.find((marks) => marks > 0);
    return score ? [{ test: childOf(condition, 'conditionvar'), score }] : [];
  });
  const most = conditions.reduce((best, { score }) => Math.max(best, score), 0);
  return conditions.map(({ test, score }) => ({
    test,
    weight: Math.round((score / most) * FULL_MARKS),
  }));
}

/** The values that a condition asks for, leaving out those under a `<not>`. */
function wantedValues(test: XmlElement | undefined): string[] {
  const groups = [...childrenOf(test, 'and'), ...childrenOf(test, 'or')];
  return childrenOf(test, 'varequal')
    .map(({ text }) => text.trim())
    .concat(groups.flatMap(wantedValues));
}

/** Canvas gives an exact value, a range, or both. */
function readNumberKey(scored: readonly Scored[], warn: Warn): Draft {
  const answers = scored.map((answer) => ({ ...answer, text: wantedValues(answer.test)[0] ?? '' }));
  const { test, text } = firstRight(answers, warn);
  const [low, high] = ['vargt', 'varlt'].map(
    (name) => [...descendantsOf(test, `${name}e`), ...descendantsOf(test, name)][0]?.text,
  );
  return low === undefined || high === undefined
    ? numberKey(numberIn(text, warn), 0)
    : rangeKey(numberIn(low, warn), numberIn(high, warn));
}
