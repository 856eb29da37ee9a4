import { mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { startApp } from './app.js';
import { PERU } from './table.js';

const answer = (text) => ({ type: 'answer', answer: text });

async function resultsOf(app) {
  return Papa.parse(await (await app.lesson()).text(), { header: true, skipEmptyLines: true }).data;
}

/** Opens and starts a lesson, with a connected pupil for each name. A name is also that pupil's key. */
async function openLesson(app, setup, names) {
  expect((await app.lesson(setup)).status).toBe(201);
  const teacher = await app.connect();
  const { code } = teacher.screen.lesson.invitation;
  const pupils = await Promise.all(names.map((key) => app.connect(key)));
  const joined = await Promise.all(
    pupils.map((it, at) => it.send({ type: 'join', code, name: names[at] })),
  );
  expect(new Set(joined)).toEqual(new Set(['ok']));
  await teacher.send({ type: 'resume' });
  return { teacher, pupils, code };
}

async function ask(teacher, pupils, square) {
  const player = teacher.view().current;
  await teacher.play({ type: 'resolveSquare', target: player, square });
  await teacher.play({ type: 'attempt', player });
  const asked = teacher.view().moveNumber;
  await expect.poll(() => pupils.every((it) => it.view().moveNumber === asked)).toBe(true);
}

test('200 pupils play through a kill and a restart, and no acknowledged answer is lost', async () => {
  const app = await startApp();
  const names = Array.from({ length: 200 }, (_, at) => `Pupil ${at}`);
  const setup = { teams: ['Red', 'Blue', 'Green'], rules: { questions: [PERU], maxRounds: 1 } };
  let { teacher, pupils } = await openLesson(app, setup, names);
  const choiceOf = (at) => (at % 5 === 0 ? 'Quito' : 'Lima');
  const answerAll = () => Promise.all(pupils.map((it, at) => it.play(answer(choiceOf(at)))));
  await ask(teacher, pupils, 1);
  await answerAll();

  await ask(teacher, pupils, 2);
  const replies = [];
  for (const [at, pupil] of pupils.slice(0, 150).entries()) {
    replies.push(pupil.play(answer(choiceOf(at))));
    if (at % 20 === 0) await replies[at];
  }
  // The last answers are still on their way, or are being written.
  await app.kill();
  const acknowledged = (await Promise.all(replies)).flatMap((reply, at) =>
    reply === 'ok' ? at : [],
  );
  expect(acknowledged.length).toBeGreaterThan(100);

  await app.start();
  [teacher, ...pupils] = await Promise.all([
    app.connect(),
    ...names.map((key) => app.connect(key)),
  ]);
  const kept = acknowledged.map((at) => pupils[at].view().extensions.wholeClass.own?.answer);
  expect(kept).toEqual(acknowledged.map(choiceOf));
  expect(teacher.screen.lesson.update.paused).toBe(true);
  await teacher.send({ type: 'resume' });
  await answerAll();
  await ask(teacher, pupils, 3);
  await answerAll();

  expect(teacher.view().outcome.reason).toBe('max-rounds');
  const rows = (await resultsOf(app)).map((row) => [row.Name, `${row.Right} ${row.Wrong}`]);
  expect(Object.fromEntries(rows)).toEqual(
    Object.fromEntries(names.map((name, at) => [name, at % 5 === 0 ? '0 3' : '3 0'])),
  );
  await teacher.send({ type: 'putAway' });
  expect(readdirSync(app.folder).filter((name) => name.endsWith('.csv'))).toHaveLength(1);
});

test('bad requests are refused, and the class plays on', async () => {
  const app = await startApp();
  expect(await (await app.lesson({ rules: { questions: [] } })).text()).toMatch(/rules\.questions/);
  const { teacher, pupils, code } = await openLesson(app, { rules: { questions: [PERU] } }, [
    'Ada',
  ]);
  const [ada] = pupils;
  await ask(teacher, pupils, 1);

  const [stranger, large, flooder] = await Promise.all(
    ['a', 'b', 'c'].map((key) => app.connect(key)),
  );
  expect(await stranger.send({ type: 'join', code: 'WRONG1', name: 'Bo' })).toBe('wrong-code');
  expect(await stranger.send({ type: 'join', code, name: ' ada' })).toBe('name-taken');
  expect(await stranger.send({ type: 'move', move: answer('Lima'), seen: 0 })).toBe('not-seated');
  await teacher.send({ type: 'lock' });
  expect(await stranger.send({ type: 'join', code, name: 'Bo' })).toBe('locked');
  expect(stranger.screen).toEqual({ role: 'stranger' });
  expect(await ada.send({ type: 'pause' })).toBe('not-allowed');
  expect(await ada.play({ type: 'closeQuestion', player: 0 })).toBe('invalid-move');
  expect((await app.lesson(undefined, 'Ada')).status).toBe(403);
  const projector = await app.connect(teacher.screen.projectorKey);
  expect(JSON.stringify(teacher.screen)).toContain('"correct"');
  expect(JSON.stringify([projector.screen, ada.screen])).not.toContain('"correct"');

  void large.send({ type: 'join', code, name: 'x'.repeat(200_000) });
  expect(await large.closed).toMatch(/^1009/);
  for (let count = 0; count < 2000; count++)
    void flooder.send({ type: 'join', code: '', name: '' });
  expect(await flooder.closed).toMatch(/^1008 This device sent too many messages/);

  // A folder in the way of the new file makes the write fail.
  const obstacle = join(app.folder, 'lesson.json.new');
  mkdirSync(obstacle);
  expect(await ada.play(answer('Quito'))).toBe('storage-failed');
  rmdirSync(obstacle);
  expect(await ada.play(answer('Lima'))).toBe('ok');
  expect(await resultsOf(app)).toMatchObject([{ Name: 'Ada', Right: '1', Wrong: '0' }]);
});

test('a picture is served only once its question has been asked', async () => {
  const app = await startApp();
  const questions = [{ ...PERU, media: [{ url: 'map.png', alt: 'A map' }] }];
  const setup = { rules: { questions }, pictures: { 'map.png': btoa('the map') } };
  const { teacher, pupils } = await openLesson(app, setup, ['Ada']);
  const picture = () => fetch(new URL('/picture?name=map.png', app.link));
  expect((await picture()).status).toBe(404);
  await ask(teacher, pupils, 1);
  expect(await (await picture()).text()).toBe('the map');
});

test('the server closes a question on time and marks JavaScript, but never runs Python', async () => {
  const app = await startApp();
  const code = {
    name: 'double',
    parameters: ['n'],
    tests: [{ args: [2], expected: 4, hidden: true }],
  };
  const rules = { questions: [{ kind: 'open', prompt: 'Double a number.', code }] };
  const { teacher, pupils } = await openLesson(app, { rules, seconds: 5 }, ['Ada', 'Bo', 'Cy']);
  await ask(teacher, pupils, 1);
  await Promise.all([
    pupils[0].play(answer('function double(n) { return 2 * n }')),
    pupils[1].play(answer('function double(n) { return n }')),
  ]);
  const marks = () => pupils.map((it) => it.view().extensions.wholeClass.own?.result);
  await expect.poll(marks, { timeout: 60_000 }).toEqual(['right', 'wrong', undefined]);

  await teacher.send({ type: 'putAway' });
  const python = await openLesson(app, { rules, language: 'python' }, ['Di']);
  await ask(python.teacher, python.pupils, 1);
  await python.pupils[0].play(answer('def double(n): return 2 * n'));
  // The judge is already running, so it would have given a verdict by now.
  await new Promise((done) => setTimeout(done, 1000));
  expect(python.teacher.view().extensions.wholeClass.answers).toMatchObject([{ result: null }]);
});
