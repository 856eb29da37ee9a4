import type { ColumnRole } from '../../types.js';

const anyOf = (...names: string[]) => new RegExp(`^(?:${names.join('|')})$`);

/** Words for "option" or "answer", and for "right" and "wrong", which languages join in either order. */
const NOUN =
  '(?:opç[ãõ][oe]s?|opci[oó]n(?:es)?|opzion[ei]|options?|alternativas?|respuestas?|respostas?|rispost[ae]|réponses?|antwort(?:en)?|antwoord(?:en)?|jawaban|ответы?)';
const RIGHT =
  '(?:corr?e[ct]+[aeo]s?|certas?|giusta|esatta|bonnes?|juste|richtige?|juiste?|goede?|benar|правильный|верный)';
const WRONG =
  '(?:incorr?ec?t[aeo]s?|err[aó][dtn]e?[aeo]s?|falsas?|sbagliat[ae]|mauvaises?|fausses?|falsche?|foute?|onjuiste?|salah|не(?:правильный|верный))';
const eitherOrder = (adjective: string) => `${NOUN} ${adjective}|${adjective} ${NOUN}`;

/**
 * The headings that give a column its role. Other languages are here for the roles that contents
 * cannot show, such as a typed answer or a topic.
 */
export const HEADINGS: Readonly<Record<ColumnRole, RegExp | undefined>> = {
  prompt: anyOf(
    'questions?|question ?(?:text|stem|title|body|content)|prompt',
    'preguntas?|perguntas?|questão|enunciado|fragen?|domanda|vraag|soru|pytanie|otázka|soal|pertanyaan',
    'câu hỏi|вопрос|питання|问题|题目|题干|題目|問題|질문|문제|السؤال|प्रश्न',
  ),
  passage: anyOf('passage|context|reading(?: passage| text)?|paragraph|story|scenario|stimulus'),
  answer: anyOf(
    '(?:correct |right )?answers?|(?:answer )?key|ans',
    '(?:correct|right)(?: ?(?:options?|choices?|answers?|ans|response))?(?: (?:text|letter|index|indices|idx|number|key|ids?))?',
    'answer (?:text|letter|index|idx|number)|answer(?:key|index)',
    eitherOrder(RIGHT),
    'respuesta|resposta|risposta|réponse|gabarito|antwort|l(?:ö|oe)sung',
    'correcta|correta|corretta|richtig',
    'antwoord|(?:doğru )?cevap|odpowiedź|odpověď|(?:kunci )?jawaban|đáp án|ответ|(?:正确|正確|参考|标准)?答案|正解|정답',
  ),
  option: undefined,
  options: anyOf(
    '(?:(?:answer|possible|all) )?(?:options|choices|alternatives)(?: text| list)?|(?:possible|all) answers',
    'opciones|opções|alternativas|optionen|opzioni|choix|варианты|选项',
  ),
  wrong: anyOf(
    '(?:(?:incorrect|wrong)(?: ?answers?| ?options?| ?choices?)?|false answers?|distractors?) ?\\d{0,2}',
    `(?:${eitherOrder(WRONG)}|incorrec?tas?|erradas?|falsch(?= ?\\d)|(?:错误|錯誤)(?:答案|选项)) ?\\d?`,
  ),
  accepted: anyOf(
    '(?:(?:alt(?:ernat(?:e|ive))?|accept(?:ed|able)|other(?= spelling)) (?:answers?|spellings?)|also accept(?:ed)?) ?\\d{0,2}',
    '(?:(?:respuesta|resposta|risposta|réponse)s? (?:alternativ|ac+e[pi]t)\\S+|alternative antwort(?:en)?) ?\\d{0,2}',
  ),
  modelAnswer: anyOf('(?:model|sample|suggested) ?answer'),
  explanation: anyOf(
    '(?:answer )?explanation|feedback|rationale',
    'explicación|explicação|explication|erkl(?:ä|ae)rung|begr(?:ü|ue)ndung|spiegazione|açıklama|объяснение|解析|解説',
  ),
  topic: anyOf(
    'topic|category|subject',
    'tema|categor[ií]a|catégorie|thème|thema|kategorie|konu|тема',
  ),
  level: anyOf(
    'level|difficulty(?: level)?',
    'nivel|nível|niveau|dificultad|difficulté|schwierigkeit',
  ),
  tags: anyOf('tags?'),
  type: anyOf('(?:question )?type|kind'),
  format: anyOf('format'),
  tolerance: anyOf('tolerance'),
  picture: anyOf(
    '(?:question )?(?:image|picture|img|photo)(?: ?(?:link|url|file|path|src))?|imagen|imagem|bild',
  ),
  id: anyOf('id'),
  ignored: undefined,
};

export const COLUMN_ROLES = Object.keys(HEADINGS).filter(
  (name): name is ColumnRole => name in HEADINGS,
);
