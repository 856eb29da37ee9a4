import type { XmlElement } from '@rgrove/parse-xml';
import { QUESTION_LIMITS } from '../../../games/quiz/setup/parse-question.js';
import { attributeOf, childOf, childrenOf, descendantsOf, nameOf } from '../../input/xml.js';
import {
  type Draft,
  skip,
  skipDescription,
  skipKind,
  skipUnanswered,
  type Warn,
} from '../../item.js';
import {
  earnsFullMarks,
  FULL_MARKS,
  firstRight,
  matchKey,
  numberIn,
  numberKey,
  orderKey,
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

export const responsesOf = (item: XmlElement): XmlElement[] =>
  ['lid', 'str', 'num', 'xy', 'grp'].flatMap((kind) => descendantsOf(item, `response_${kind}`));

export function readQtiKey(
  item: XmlElement,
  type: string,
  wordsOf: (materials: readonly XmlElement[]) => string,
  warn: Warn,
): Draft {
  const responses = responsesOf(item);
  if (type === 'essay') return { kind: 'open' };
  if (responses.length === 0) skipDescription();
  const scored = scoredConditions(item);
  const labelsOf = (response: XmlElement) =>
    new Map(
      descendantsOf(response, 'response_label').map((label) => [
        attributeOf(label, 'ident').trim(),
        wordsOf(descendantsOf(label, 'material')),
      ]),
    );
  if (responses.length > 1) {
    const isPair = (own: XmlElement) =>
      nameOf(own) === 'response_lid' &&
      childOf(own, 'material') &&
      !/multiple/i.test(attributeOf(own, 'rcardinality'));
    if (
      /multiple/.test(type) ||
      responses.length > QUESTION_LIMITS.options ||
      !responses.every(isPair)
    )
      skip('unsupported-kind', 'It has several gaps to answer.');
    const pairs = responses.map((response) => {
      const [wanted] = scored.flatMap(({ test }) =>
        wantedValues(test, attributeOf(response, 'ident')),
      );
      return {
        left: wordsOf(childrenOf(response, 'material')),
        right: labelsOf(response).get(wanted) ?? skipUnanswered(),
      };
    });
    const offered = responses.flatMap((response) => [...labelsOf(response).values()]);
    return matchKey([...pairs, ...offered.map((right) => ({ left: '', right }))]);
  }
  const [element] = responses;
  const kind = nameOf(element).replace('response_', '');
  const cardinality = keyword(attributeOf(element, 'rcardinality'));
  if (kind === 'xy' || kind === 'grp' || type === 'matching')
    skipKind('drag, point or single pair');

  const answers = scored.flatMap(({ test, weight }) =>
    wantedValues(test).map((text) => ({ text, weight })),
  );
  const labels = labelsOf(element);
  if (cardinality === 'ordered') {
    const order = wantedValues(scored.find(({ weight }) => weight === FULL_MARKS)?.test);
    return order.length > 0
      ? orderKey(order.map((ident) => labels.get(ident) ?? skipUnanswered()))
      : skipUnanswered();
  }
  // Canvas lists a typed gap's accepted answers as if they were options.
  if (kind === 'lid' && type.startsWith('fill in multiple')) return textKey([...labels.values()]);
  if (kind === 'lid') {
    const weights = new Map(answers.map(({ text, weight }) => [text, weight]));
    const options = [...labels].map(([ident, text]) => ({ text, weight: weights.get(ident) ?? 0 }));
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
function wantedValues(test: XmlElement | undefined, response?: string): string[] {
  const groups = [...childrenOf(test, 'and'), ...childrenOf(test, 'or')];
  return childrenOf(test, 'varequal')
    .filter((value) => response === undefined || attributeOf(value, 'respident') === response)
    .map(({ text }) => text.trim())
    .concat(groups.flatMap((group) => wantedValues(group, response)));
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
