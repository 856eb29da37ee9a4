import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { keysOf, listed, moodleAnswer, moodleQuestion, only, read } from './helpers.js';
import { csv } from './writers.js';

const inTable = (...row) => only(csv([['question', 'answer', 'wrong 1'], row]));
const inHtml = (prompt) => only(moodleQuestion('shortanswer', prompt, moodleAnswer('x', 100)));

describe('TeX', () => {
  test.each([
    ['What is $\\frac{1}{2}$ of $x$?', 'What is $\\frac{1}{2}$ of $x$?'],
    ['Solve $2x + 1 = 5$.', 'Solve $2x + 1 = 5$.'],
    ['Is \\(x^2\\) even?', 'Is $x^2$ even?'],
    ['Is \\( a_1 \\) more than $$\\pi$$?', 'Is $a_1$ more than $\\pi$?'],
    ['Find:\n\\[ \\int x \\]', 'Find:\n$$\\int x$$'],
    ['Pay $5 for $x^2$ pens', 'Pay \\$5 for $x^2$ pens'],
    ['5\\(\\times\\)10?', '5$\\times$\u200B10?'],
    ['求$x^2$的值', '求$x^2$的值'],
  ])('%j becomes the Markdown %j', async (written, prompt) => {
    expect(await inTable(written, 'a', 'b')).toMatchObject({ prompt, format: 'markdown' });
  });

  test.each([
    'Is it $5 or $6?',
    'From $5-$6, or 5$/6$?',
    'It costs $5,$6 or US$7+$2.',
    'Is a $$ or $$$ restaurant dearer?',
    'What is $a+$b, $a=$b or $_GET.$_POST?',
    'What is =$A$1+B$2*$C$3?',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is shell code
    'What does echo ${a}${b} $HOME/$1 print?',
    'Does \\(cat\\)\\1 or \\[a-z\\] match?',
    'What does `$x^2$` print?',
  ])('%j stays plain', async (prompt) => {
    const question = await inTable(prompt, '$5', '$6');
    expect([question.prompt, question.format]).toEqual([prompt, undefined]);
  });

  test.each([
    'a*b*c',
    '__init__',
    '# one',
    '1. a',
    '[a](b)',
    '&amp',
    'C:\\*',
    '> 5',
    '- 1',
    '~~a~~',
    '<http://a>',
    'a_b _c_',
  ])('in one option leaves %j looking as it did', async (text) => {
    const { options, format } = await inTable('Which?', '$x^2$', text);
    const markdown = new MarkdownIt();
    expect([format, markdown.render(options[1])]).toEqual([
      'markdown',
      `<p>${markdown.utils.escapeHtml(text)}</p>\n`,
    ]);
  });

  test('is taken from Canvas’s pictures of equations', async () => {
    const equation =
      '<img class="equation_image" src="/equation_images/ab" data-equation-content="ab"><span class="hidden-readable"><math><mi>a</mi></math></span>';
    expect(await inHtml(`<p>What is ${equation}?</p>`)).toMatchObject({
      prompt: 'What is $ab$?',
      format: 'markdown',
    });
  });

  test('need not be typed with its dollar signs', async () => {
    expect((await inTable('Square of x?', '$x^2$', '')).accepted).toEqual(['x^2']);
  });
});

test.each([
  '[markdown]Is `a` *odd*? {T}',
  'question,answer,format\nIs `a` *odd*?,yes,Markdown',
  '<question type="shortanswer"><questiontext format="markdown"><text>Is `a` *odd*?</text></questiontext><answer fraction="100"><text>yes</text></answer></question>',
])('a file that says Markdown keeps it: %s', async (file) => {
  expect(await only(file)).toMatchObject({ prompt: 'Is `a` *odd*?', format: 'markdown' });
});

test.each([
  ['10<span style="vertical-align:super">3</span>', '10³'],
  ['H<span style="font-size: 8pt; vertical-align: sub;"><b>2</b></span>O', 'H₂O'],
  ['2<sup><span>1</span><span>0</span></sup>', '2¹⁰'],
  ['<table><tr><td style="vertical-align: top">1</td><td>2</td></tr></table>', '1 | 2'],
  ['<p>Run <code>a  =  1</code> now</p>', 'Run a  =  1 now'],
  ['<p>Run:</p><pre><code>if x:\n    y</code></pre><p>Then?</p>', 'Run:\nif x:\n    y\nThen?'],
])('the HTML %s reads %j', async (html, prompt) => {
  expect((await inHtml(html)).prompt).toBe(prompt);
});

describe('a Markdown quiz', () => {
  test('has topics, code, several right options and explanations', async () => {
    const file = await read(
      [
        '---',
        'title: x',
        '---',
        '# Python',
        '',
        '#### Q1. What is printed?',
        '',
        '```py',
        '# note',
        '',
        '- [x] no',
        '```',
        '',
        '- [ ] `1`',
        '- [X] `2`',
        '',
        '> It adds.',
        '',
        '#### Q2. Which loops?',
        '- [x] A',
        '```',
        'for',
        '```',
        '- [ ] B',
        '```',
        'if',
        '```',
        '[Reference](https://example.org)',
        '## Maths',
        'Which are odd?',
        '* [x] 1',
        '* [ ] 2',
        '* [x] 3',
        '',
        'Which is even?',
        '1. [ ] 1',
        '1. [x] 2',
        '',
        '### Unticked?',
        '- [ ] a',
        '- [ ] b',
      ].join('\n'),
    );
    expect(file.questions).toMatchObject([
      {
        topic: 'Python',
        prompt: 'What is printed?\n\n```py\n# note\n\n- [x] no\n```',
        options: ['`1`', '`2`'],
        correct: [1],
        explanation: 'It adds.',
        format: 'markdown',
      },
      {
        options: ['A\n```\nfor\n```', 'B\n```\nif\n```'],
        explanation: '[Reference](https://example.org)',
      },
      { topic: 'Maths', kind: 'multi', prompt: 'Which are odd?', correct: [0, 2] },
      { topic: 'Maths', prompt: 'Which is even?', correct: [1] },
    ]);
    expect(listed(file)).toEqual([[39, 'no-answer']]);
  });

  test.each([
    '1. One?\n   - [ ] x\n   - [x] y\n2. Two?\n   - [x] x\n   - [ ] y',
    '**1. One?**\n- [ ] x\n- [x] y\n\n**2. Two?**\n- [x] x\n- [ ] y',
    '### Question 1\nOne?\n- ( ) x\n- (x) y\n---\n### Question 2\nTwo?\n- (x) x\n- ( ) y',
    '## One?\n- [ ] a) x\n- [x] b) y\n## Two?\n- [x] a) x\n- [ ] b) y',
  ])('may be written as %j', async (text) => {
    const file = await read(text);
    expect([keysOf(file), file.problems]).toEqual([
      [
        ['One?', 'y'],
        ['Two?', 'x'],
      ],
      [],
    ]);
  });
});
