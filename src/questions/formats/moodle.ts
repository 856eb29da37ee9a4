import { XmlElement, type XmlNode, XmlText } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { attributeOf, childOf, childrenOf, fragmentsOf, parseElement } from '../input/xml.js';
import {
  type Draft,
  type Item,
  quote,
  refuseFile,
  skip,
  skipDescription,
  skipKind,
  skipOversized,
  skipUnanswered,
  type Warn,
} from '../item.js';
import {
  earnsFullMarks,
  firstRight,
  matchKey,
  numberIn,
  numberKey,
  optionsKey,
  orderKey,
  shortAnswerKey,
  trueFalseKey,
  truthOf,
  type Weighted,
  weightedKey,
} from '../keys.js';
import { categoryLabels, type Labels, withTags } from '../labels.js';
import { fileNameOf, withoutDataUrls } from '../pictures.js';
import { chooseLanguage, inOneLanguage } from '../text/languages.js';
import { countMatches, lineFinder } from '../text/lines.js';
import { pictureMark } from '../text/marks.js';
import { formatOf, guessMarkup, markupNamed, toText } from '../text/markup.js';
import { keyword } from '../text/tidy.js';
import { readMoodleCloze } from './cloze.js';

interface Answer extends Weighted {
  readonly element: XmlElement;
}

/** An element's text, as a player will see it. */
type Field = (element: XmlElement | undefined) => string;

const MAX_TEXTS = 1000;

/** An embedded file. Moodle 1.9 has one picture beside the text. */
const EMBEDDED = /<file\s([^<>]*)>([^<]*)<\/file>|<image_base64>([^<]*)<\/image_base64>/g;

/**
 * Takes the files out of a question, so that their size does not count. Each text has its own files,
 * which follow it, and two texts may use one name. So the links to a file get a number of their own.
 */
function withoutFiles(question: string, files: Map<string, string>): string {
  if (countMatches(question, /<text>/g) > MAX_TEXTS) skipOversized();
  const texts = question.split(/(?=<text>)/).map((text, at) =>
    text
      .replaceAll('@@PLUGINFILE@@', `@@PLUGINFILE@@${at}`)
      .replace(EMBEDDED, (_, attributes, base64, old) => {
        const name = decodeHTMLStrict(/\bname=(["'])(.*?)\1/.exec(attributes)?.[2] ?? '');
        files.set(old ? 'image' : `${at} ${name}`, old ?? base64);
        if (!files.has(name)) files.set(name, base64);
        return '';
      }),
  );
  return withoutDataUrls(texts.join(''), files);
}

function fileAt(source: string, files: ReadonlyMap<string, string>): string | undefined {
  const [name, text] = [fileNameOf(source), /^@@PLUGINFILE@@(\d+)/.exec(source)?.[1]];
  return files.get(`${text} ${name}`) ?? files.get(name) ?? files.get('image');
}

export function looksLikeXml(text: string): boolean {
  const belowTitle = /^<quiz>\s*<(?:question\s|!--)/im.test(text.slice(0, 2000));
  return belowTitle || /^\s*<(?:\?xml|!--|!DOCTYPE|quiz[\s>/]|question\s)/i.test(text);
}

export function* moodleItems(xml: string): Iterable<Item> {
  if (!/<(?:quiz[\s>/]|question\s)/i.test(xml)) {
    refuseFile(
      'unknown-format',
      'is XML or a web page, but not Moodle XML or QTI 1.2: it has no <quiz> or <questestinterop>.',
    );
  }
  const lineAt = lineFinder(xml);
  let category: Labels = {};
  let end = 0;
  for (const fragment of fragmentsOf(xml, 'question')) {
    end = fragment.offset + fragment.source.length;
    let question: XmlElement | undefined;
    const files = new Map<string, string>();
    const read = (warn: Warn) => {
      question = parseElement({ ...fragment, source: withoutFiles(fragment.source, files) });
      const type = keyword(attributeOf(question, 'type'));
      if (type !== 'category') return readQuestion(question, type, category, warn);
      category = categoryLabels(inOneLanguage(textOf(childOf(question, 'category'))));
      return undefined;
    };
    const prompt = () => inOneLanguage(textOf(childOf(question, 'questiontext')));
    yield {
      line: lineAt(fragment.offset),
      read,
      prompt,
      findFile: (source) => fileAt(source, files),
    };
  }
  if (/<quiz>/i.test(xml) && end < xml.length && !/<\/quiz\s*>/i.test(xml.slice(end))) {
    const read = () => skip('malformed-item', 'The file stops before </quiz>. Was it cut short?');
    yield { line: lineAt(end), read };
  }
}

function readQuestion(question: XmlElement, type: string, category: Labels, warn: Warn): Draft {
  const stem = childOf(question, 'questiontext');
  const language = chooseLanguage(textOf(stem), warn);
  const wordsOf = (element: XmlElement | undefined) => inOneLanguage(textOf(element), language);
  const answers = childrenOf(question, 'answer').map((element) => ({
    element,
    text: wordsOf(element),
    weight: numberIn(attributeOf(element, 'fraction') || '0', () => {}, ','),
  }));
  const stated = (element: XmlElement | undefined) =>
    markupNamed(keyword(attributeOf(element, 'format')));
  const feedback = [
    childOf(question, 'generalfeedback'),
    childOf(answers.find(earnsFullMarks)?.element, 'feedback'),
  ].find((element) => textOf(element).trim() !== '');
  const usual =
    stated(stem) ??
    guessMarkup(textOf(stem), [textOf(feedback), ...answers.map(({ text }) => text)]);
  const field: Field = (element) => toText(wordsOf(element), stated(element) ?? usual, usual);

  const key = readKey(question, type, answers, field, warn);
  const image = textOf(childOf(question, 'image')).trim();
  return {
    id: textOf(childOf(question, 'idnumber')),
    ...withTags(category, childrenOf(childOf(question, 'tags'), 'tag').map(textOf), warn),
    ...key,
    prompt: (key.prompt ?? field(stem)) + (image && pictureMark(image)),
    format: formatOf(usual),
    explanation: field(feedback),
  };
}

function readKey(
  question: XmlElement,
  type: string,
  answers: readonly Answer[],
  field: Field,
  warn: Warn,
): Draft {
  const setting = (name: string) => keyword(textOf(childOf(question, name)));
  const pairs = () =>
    childrenOf(question, 'subquestion').map((pair) => ({
      left: field(pair),
      right: field(childOf(pair, 'answer')),
    }));
  switch (type) {
    case 'multichoice':
    case 'multichoiceset': {
      const several = type === 'multichoiceset' || /^(?:false|0)$/.test(setting('single'));
      const options = answers.map(({ element, weight }) => ({
        text: field(element),
        weight,
      }));
      return weightedKey(several ? 'multi' : 'choice', options, warn);
    }
    case 'truefalse': {
      const truth = truthOf(keyword((answers.find(earnsFullMarks) ?? skipUnanswered()).text));
      return truth === undefined ? optionsKey('choice', answers) : trueFalseKey(truth);
    }
    case 'shortanswer':
      return shortAnswerKey(answers, warn, /^(?:true|1)$/.test(setting('usecase')));
    case 'cloze':
    case 'multianswer':
      return readMoodleCloze(field(childOf(question, 'questiontext')), warn);
    case 'match':
    case 'matching':
    case 'ddmatch':
      return matchKey(pairs());
    case 'order':
      return orderKey(
        pairs()
          .sort((a, b) => Number(a.right) - Number(b.right))
          .map(({ left }) => left),
      );
    case 'ordering':
      return orderKey(answers.map(({ element }) => field(element)));
    case 'numerical': {
      const { text, element } = firstRight(answers, warn);
      const unit = textOf(childOf(childOf(childOf(question, 'units'), 'unit'), 'unit_name')).trim();
      if (unit)
        warn('ignored', `The unit ${quote(unit)} was left out. Check that the prompt names it.`);
      const tolerance = textOf(childOf(element, 'tolerance')).trim() || '0';
      return numberKey(numberIn(text, warn), numberIn(tolerance, warn));
    }
    case 'essay':
      return {
        kind: 'open',
        modelAnswer: field(childOf(question, 'graderinfo')),
      };
    case 'description':
      return skipDescription();
    default:
      return type === '' ? skip('malformed-item', 'The question has no type.') : skipKind(type);
  }
}

/** Most values are wrapped in a `<text>`, and some stand bare. */
function textOf(element: XmlElement | undefined): string {
  const wrapped = childOf(element, 'text');
  const nodes = wrapped?.children ?? element?.children.filter((node) => node instanceof XmlText);
  return nodes?.map(asWritten).join('') ?? '';
}

/** HTML that was typed straight into the XML, with no CDATA round it, is still HTML. */
function asWritten(node: XmlNode): string {
  if (!(node instanceof XmlElement)) return node instanceof XmlText ? node.text : '';
  const inner = node.children.map(asWritten).join('');
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${value.replaceAll('"', '&quot;')}"`,
  );
  const opening = `<${node.name}${attributes.join('')}>`;
  return /^(?:br|img)$/.test(node.name) ? opening : `${opening}${inner}</${node.name}>`;
}
