import type { ColumnRole } from '../../types.js';

const anyOf = (...names: string[]) => new RegExp(`^(?:${names.join('|')})$`);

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
    '(?:respuesta|resposta|risposta|réponse)(?: corr?e\\w+)?|bonne réponse|gabarito|(?:richtige )?antwort|lösung',
    'correcta|correta|corretta|richtig',
    'antwoord|(?:doğru )?cevap|odpowiedź|odpověď|(?:kunci )?jawaban|đáp án|(?:правильный )?ответ|(?:正确)?答案|正解|정답',
  ),
  option: undefined,
  options: anyOf(
    '(?:(?:answer|possible|all) )?(?:options|choices|alternatives)(?: text| list)?|(?:possible|all) answers',
    'opciones|opções|alternativas|optionen|opzioni|choix|варианты|选项',
  ),
  wrong: anyOf(
    '(?:(?:incorrect|wrong)(?: ?answers?| ?options?| ?choices?)?|false answers?|distractors?) ?\\d{0,2}',
    '(?:(?:respuestas?|respostas?) )?(?:incorrec?tas?|erradas?) ?\\d?|(?:falsch(?= ?\\d)|falsche antwort(?:en)?|mauvaises? réponses?) ?\\d?',
  ),
  modelAnswer: anyOf('(?:model|sample|suggested) ?answer'),
  explanation: anyOf(
    '(?:answer )?explanation|feedback|rationale',
    'explicación|explicação|explication|erklärung|spiegazione|açıklama|объяснение|解析|解説',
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
  tolerance: anyOf('tolerance'),
  picture: anyOf('(?:image|picture)(?: link| url)?'),
  id: anyOf('id'),
  ignored: undefined,
};

export const COLUMN_ROLES = Object.keys(HEADINGS).filter(
  (name): name is ColumnRole => name in HEADINGS,
);
