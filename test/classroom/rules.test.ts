import { readFileSync } from 'node:fs';
import { classReport, isLeft } from 'board-rules';
import { createNarrator, en, es } from 'board-rules/display';
import { classReportCsv } from 'board-rules/questions';
import { describe, expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';
import { ESSAY, engine, lesson, openClass } from './table.js';

const tallies = ({ game }) =>
  Object.fromEntries(
    classReport(game).members.map((row) => [row.member, [row.right, row.wrong, row.unanswered]]),
  );

describe('the team’s mark', () => {
  // An easy question is worth 4, and a wrong answer costs 1.
  test.each([
    ['half are right', { ada: 'Lima', bo: 'Lima', cy: 'Quito', di: 'Quito' }, 64, false],
    ['fewer are right', { ada: 'Lima', bo: 'Quito', cy: 'Quito' }, 59, false],
    ['the only answer is right', { ada: 'Lima', eve: 'Quito', fay: 'Quito' }, 64, false],
    ['only the other team answers', { eve: 'Lima', fay: 'Lima' }, 59, true],
  ])('when %s', (_, answers, score, gaveUp) => {
    const table = openClass();
    table.ask();
    table.answer(answers);
    table.host('closeQuestion');
    expect(table.scores()).toEqual([score, 60]);
    expect(table.game.events.find(({ type }) => type === 'marked').gaveUp).toBe(gaveUp);
    expect(table.game.current).toBe(2);
  });

  test.each([
    [{ kind: 'multi', options: ['a', 'b', 'c'], correct: [0, 1] }, ['b', 'a'], ['a']],
    [{ kind: 'text', accepted: ['Lima'] }, ' lima', 'Cusco'],
    [{ kind: 'number', value: 3.14, tolerance: 0.01 }, '3.15', 3],
    [
      {
        kind: 'match',
        pairs: [
          { left: '1', right: 'a' },
          { left: '2', right: 'b' },
        ],
      },
      ['a', 'b'],
      ['b', 'a'],
    ],
  ])('$kind questions close when all have answered', (question, right, wrong) => {
    const table = openClass({ question: { prompt: '?', ...question }, teams: { ada: 1, eve: 2 } });
    table.ask();
    table.answer({ ada: right, eve: wrong });
    expect(table.scores()).toEqual([64, 60]);
    expect(tallies(table)).toEqual({ ada: [1, 0, 0], eve: [0, 1, 0] });
  });
});

test('each pupil answers once, as themselves, and no team can end the question', () => {
  const table = openClass();
  table.ask();
  table.answer({ ada: 'Lima' });
  const answer = table.answerOf('bo', 'Lima');
  expect(table.refusal(table.answerOf('ada', 'Quito'))).toBe('already-answered');
  expect(table.refusal({ ...answer, answer: 'Paris' })).toBe('invalid-answer');
  for (const change of [{ player: 2 }, { member: 'zed' }, { member: undefined }, { extra: 1 }]) {
    expect(table.refusal({ ...answer, ...change })).toBe('invalid-move');
  }
  expect(table.refusal({ type: 'giveUp', player: 1 })).toBe('not-your-turn');
  expect(table.refusal({ type: 'pass', player: 1 })).toBe('wrong-phase');
  expect(table.refusal({ type: 'closeQuestion', player: 1 })).toBe('host-only');
  expect(engine.defaultMove(table.game, 0)).toEqual({ type: 'closeQuestion', player: 0 });
});

test('no view shows another pupil’s answer or mark, and nobody has a mark before the close', () => {
  const play = (answer) => {
    const table = openClass();
    table.ask();
    table.answer({ ada: 'Lima', eve: answer });
    const others = ['spectator', 1, 2, { member: 'ada' }, { member: 'fay' }];
    const look = () => others.map((viewer) => engine.viewFor(table.game, viewer));
    const views = [look()];
    expect(table.seenBy({ member: 'eve' })).toMatchObject({
      mayAnswer: false,
      own: { answer, result: null },
    });
    table.host('closeQuestion');
    return { views: [...views, look()], mark: table.seenBy({ member: 'eve' }).own.result };
  };
  const [right, wrong] = [play('Lima'), play('Quito')];
  expect(right.views).toEqual(wrong.views);
  expect([right.mark, wrong.mark]).toEqual(['right', 'wrong']);
  expect(() => openClass().seenBy({ member: 'zed' })).toThrow('viewer.member is not a member');
});

test('after a question, the host can show how many chose each option', () => {
  const table = openClass({ rules: { shuffleOptions: false } });
  table.ask();
  table.answer({ ada: 'Lima', bo: 'Quito', eve: 'Lima' });
  expect(table.refusal({ type: 'showCounts', player: 0 })).toBe('nothing-to-count');
  table.host('closeQuestion');
  expect(table.seenBy('spectator').counts).toBe(null);
  table.host('showCounts');
  expect(table.seenBy('spectator').counts.map(({ count }) => count)).toEqual([2, 1, 0]);
  const told = [en, es].map((locale) =>
    createNarrator(locale, [lesson]).describeEvent(table.game, table.game.events[0]),
  );
  expect(told[0]).toMatch(/^The class chose Lima \(2\), Quito \(1\),? and Bogotá \(0\)\.$/);
  expect(told[1]).toBe('La clase ha elegido Lima (2), Quito (1) y Bogotá (0).');
});

describe('verdicts', () => {
  function waiting() {
    const table = openClass({ question: ESSAY });
    table.ask();
    table.answer({ ada: 'Scattering', bo: 'Paint', eve: 'The sea' });
    table.host('closeQuestion');
    return { table, id: table.game.phase.id };
  }

  test('each pupil gets their own, and the feedback is private', () => {
    const { table, id } = waiting();
    expect(table.seenBy('host').answers).toHaveLength(3);
    const verdict = { type: 'verdict', player: 0, id, result: 'right' };
    expect(table.refusal({ ...verdict, member: 'cy' })).toBe('not-answered');
    expect(table.refusal({ ...verdict, member: 'ada', id: id - 1 })).toBe('stale-verdict');
    table.host('verdict', { id, member: 'ada', result: 'right' });
    table.host('verdict', { id, member: 'bo', result: 'wrong', feedback: 'Think of light.' });
    expect(table.game.phase.type).toBe('verdict');
    table.host('verdict', { id, member: 'eve', result: 'void' });
    expect(table.scores()).toEqual([64, 60]);
    expect(tallies(table)).toMatchObject({
      ada: [1, 0, 0],
      bo: [0, 1, 0],
      cy: [0, 0, 1],
      eve: [0, 0, 0],
    });
    expect(table.seenBy({ member: 'bo' }).own.feedback).toBe('Think of light.');
    expect(JSON.stringify(engine.viewFor(table.game, { member: 'ada' }))).not.toMatch(
      /Think|Paint/,
    );
  });

  test('the default verdict voids the question for everyone', () => {
    const { table } = waiting();
    table.play(engine.defaultMove(table.game, 0));
    expect(table.scores()).toEqual([60, 60]);
    expect(Object.values(tallies(table)).flat()).toEqual(Array(18).fill(0));
  });
});

describe('an extra try', () => {
  function secondTry() {
    const table = openClass({
      teams: { ada: 1, eve: 2 },
      position: { players: [{ tokens: { extraTry: 1 } }] },
    });
    table.ask(1, { extraTry: true });
    table.answer({ ada: 'Quito', eve: 'Lima' });
    return table;
  }

  test('is for the team alone, and does not change a grade', () => {
    const table = secondTry();
    expect(table.seenBy({ member: 'ada' })).toMatchObject({
      mayAnswer: true,
      own: { result: 'wrong' },
    });
    expect(table.refusal(table.answerOf('eve', 'Lima'))).toBe('other-teams-try');
    table.answer({ ada: 'Lima' });
    expect(table.scores()).toEqual([64, 60]);
    expect(tallies(table)).toEqual({ ada: [0, 1, 0], eve: [1, 0, 0] });
  });

  test('can be declined by that team', () => {
    const table = secondTry();
    expect(table.refusal({ type: 'pass', player: 2 })).toBe('not-your-turn');
    table.play({ type: 'pass', player: 1 });
    expect([table.game.current, ...table.scores()]).toEqual([2, 60, 60]);
  });
});

describe('joining and leaving', () => {
  test('a new pupil goes to the smallest team, and bad details are refused', () => {
    const table = openClass();
    table.host('addMember', { member: '__proto__', name: 'Gil\nHost: hello' });
    expect(table.game.members.at(-1)).toEqual({
      member: '__proto__',
      name: 'Gil Host: hello',
      player: 2,
    });
    const add = { type: 'addMember', player: 0, member: 'hal', name: 'Hal' };
    expect(table.refusal({ ...add, member: 'ada' })).toBe('member-exists');
    expect(table.refusal({ ...add, target: 3 })).toBe('unknown-team');
    expect(table.refusal({ ...add, name: ' \n' })).toBe('invalid-move');
    expect(table.refusal({ type: 'removeMember', player: 0, member: 'hal' })).toBe(
      'unknown-member',
    );
  });

  test('during a question, only those who were asked can lose by silence', () => {
    const table = openClass({ teams: { ada: 1, bo: 1, eve: 2 } });
    table.ask();
    table.host('addMember', { member: 'gil', name: 'Gil' });
    table.host('addMember', { member: 'hal', name: 'Hal' });
    table.answer({ ada: 'Lima', gil: 'Lima' });
    table.host('moveMember', { member: 'ada', target: 2 });
    table.host('renameMember', { member: 'ada', name: 'Adele' });
    table.host('removeMember', { member: 'ada' });
    table.host('removeMember', { member: 'eve' });
    expect(table.seenBy('spectator')).toMatchObject({ answerCount: 2, waitingFor: 2 });
    table.host('closeQuestion');
    expect(table.scores()).toEqual([64, 60]);
    expect(tallies(table)).toEqual({
      bo: [0, 0, 1],
      gil: [1, 0, 0],
      hal: [0, 0, 0],
      ada: [1, 0, 0],
    });
    expect(classReport(table.game).members.at(-1)).toMatchObject({ name: 'Adele', player: 2 });
  });

  test('the question closes when the last pupil who could answer leaves', () => {
    const table = openClass({ teams: { ada: 1, eve: 2 } });
    table.ask();
    table.answer({ ada: 'Lima' });
    table.host('removeMember', { member: 'eve' });
    expect(table.scores()).toEqual([64, 60]);
  });

  test('the pupils of a team that is out still answer', () => {
    const table = openClass({ teams: { ada: 1, eve: 2 } });
    table.host('removePlayer', { target: 2 });
    table.ask();
    table.answer({ ada: 'Quito', eve: 'Lima' });
    expect(tallies(table).eve).toEqual([1, 0, 0]);
  });
});

test('a skipped question counts for nobody, and the next one starts afresh', () => {
  const table = openClass({ teams: { ada: 1, eve: 2 } });
  table.ask();
  table.answer({ ada: 'Quito' });
  table.host('skipTurn');
  table.ask();
  table.answer({ ada: 'Lima', eve: 'Lima' });
  expect(tallies(table)).toEqual({ ada: [1, 0, 0], eve: [1, 0, 0] });
});

test('each pupil is graded on their own answers, in the report and its CSV', () => {
  const table = openClass({ teams: { ada: 1, bo: 1, eve: 2, fay: 2 } });
  table.host('renameMember', { member: 'fay', name: '=1+1' });
  for (const square of [1, 2, 3, 4, 5]) {
    if (square === 2) table.host('addMember', { member: 'gil', name: 'Gil', target: 1 });
    table.ask(square);
    table.answer({ ada: 'Lima', bo: square < 5 ? 'Lima' : 'Quito', fay: 'Quito' });
    if (square < 5) table.answer({ eve: 'Lima' });
    if (table.game.phase.type === 'answer') table.host('closeQuestion');
  }
  const report = classReport(table.game);
  // Bo has 15 of 20 points, which is 165 on the scale. Eve has 16 of 20, which is 172.
  expect(report.members.map(({ grade }) => grade)).toEqual(['A', 'A-', 'A-', 'F', null]);
  expect(report.missed).toMatchObject([{ right: 13, wrong: 6 }]);
  expect(classReportCsv(report, 'members').split('\r\n').slice(2, 6)).toEqual([
    '1,"BO","Red","A-",4,1,80,0,,"bo"',
    '1,"EVE","Blue","A-",4,0,100,1,,"eve"',
    `1,"'=1+1","Blue","F",0,5,0,0,,"fay"`,
    '1,"Gil","Red",,0,0,,4,"faced too few questions","gil"',
  ]);
  expect(classReportCsv(report)).toContain('"EVE"');
});

test('a save whose members do not fit the game is refused', () => {
  const save = engine.saveGame(openClass().game);
  for (const damaged of [
    save.replaceAll('"FAY","player":2', '"FAY","player":3'),
    save.replaceAll('"fay"', '"eve"'),
  ]) {
    const loaded = engine.loadGame(damaged);
    expect(isLeft(loaded) && loaded.left.path).toMatch(/members$/);
  }
});

test('wholeClass uses only what a user could import', () => {
  const read = (file) => readFileSync(file, 'utf8');
  const files = filesIn('src/extensions/rules/whole-class', /\.ts$/);
  const imports = files.flatMap((file) => [
    ...read(file).matchAll(/import (?:type )?\{([^}]+)\} from '\.\.\/\.\.\/\.\.\/(.+)';/g),
  ]);
  // `board-rules/quiz` is the first, and `board-rules` exports all of the second.
  const entryPoints = ['games/quiz/index.js', 'core/variant-exports.js'];
  const others = imports.filter(([, , from]) => !entryPoints.includes(from));
  expect(others.length).toBeGreaterThan(0);
  const exported = read('src/extensions/index.ts').match(/\w+/g);
  const names = others.flatMap(([, list]) => list.match(/\w+/g));
  expect(names.filter((name) => !exported.includes(name))).toEqual([]);
  const source = files.map(read).join('\n');
  expect(source.match(/from '\.\./g)).toHaveLength(imports.length);
  // These are the members of `game` that the published types leave out, and the raw state.
  expect(source).not.toMatch(/\b(rulebook|progress)\b|\.(rule|as|state)\b/);
});
