import { awaiting, defaultMove } from 'board-rules';
import { describe, expect, it } from 'vitest';
import { createMatch, seatTable } from './table.js';

const SEED = 'a-seed-that-nobody-may-read';

/** Everything that these seats were sent, from a fresh sync too, and all that the lobby shows. */
async function allSentTo(seats, table) {
  await Promise.all(seats.map((seat) => seat.sync()));
  const packets = seats.flatMap(({ heard }) => heard);
  const [, , lastSync] = packets.findLast(([event]) => event === 'sync');
  // Else the search below would pass over the places where secrets are most easily left.
  expect(lastSync.initialState.G).toEqual({ game: null });
  expect(lastSync.log.length).toBeGreaterThan(2);
  return JSON.stringify([packets, await table.lobby()]);
}

/** The lists of three or more numbers within `hidden`: the generator and the decks among them. */
const listsIn = (hidden) => JSON.stringify(hidden).match(/\[-?\d+(,-?\d+){2,}\]/g);

describe('nothing that a client is sent holds', () => {
  it('the seed, the generator or the order of a deck', async () => {
    const table = await seatTable('classic', { seed: SEED });
    const states = [await table.start()];
    states.push(await table.play(table.seats[0], { type: 'resolveSquare', target: 1, square: 7 }));
    while (states.length < 30) {
      const game = states.at(-1);
      const [player] = awaiting(game);
      states.push(await table.play(table.seats[player], defaultMove(game, player)));
    }
    const sent = await allSentTo([...table.seats, table.spectator], table);

    const lists = states.flatMap(({ hidden }) => listsIn(hidden));
    const words = states.flatMap(({ hidden }) => hidden.random.map(String));
    expect(states.at(-1).moveNumber).toBe(29);
    expect(listsIn(states[0].hidden).length).toBeGreaterThanOrEqual(3);
    expect([SEED, '"hidden"', ...lists, ...words].filter((it) => sent.includes(it))).toEqual([]);
  });

  const question = {
    kind: 'text',
    prompt: 'Name the capital of Burkina Faso.',
    accepted: ['Ouagadougou'],
    explanation: 'It lies on the central plateau.',
    meta: 'for-the-judge',
  };

  it.each([
    ['the server', { rules: { questions: [question], judge: 'host' } }, {}],
    ['the host', {}, { rules: { questions: [question], judge: 'host' } }],
  ])('an answer key from %s, or a rival’s answer', async (_, options, setup) => {
    const table = await seatTable('quiz', options, undefined, {
      guard: { mayHost: 'x' },
      secret: 'x',
    });
    const { seats, spectator, play } = table;
    const [host, ada, ...rivals] = seats;
    await table.start(setup);
    await play(host, { type: 'resolveSquare', target: 1, square: 1 });
    await play(host, { type: 'skipTurn' });
    expect(await allSentTo([ada, ...rivals, spectator], table)).not.toContain(question.prompt);

    await play(host, { type: 'skipTurn' });
    await play(host, { type: 'skipTurn' });
    await play(host, { type: 'resolveSquare', target: 1, square: 1 });
    await play(ada, { type: 'attempt' });
    const { phase } = await play(ada, { type: 'answer', answer: 'Ada-types-this' });
    await play(host, { type: 'verdict', id: phase.id, result: 'right' });

    const parts = [question.prompt, 'Ada-types-this', 'Ouagadougou', 'plateau', 'for-the-judge'];
    const readBy = async (...some) => {
      const sent = await allSentTo(some, table);
      return parts.filter((part) => sent.includes(part));
    };
    expect(await readBy(host)).toEqual(parts);
    expect(await readBy(ada)).toEqual([question.prompt, 'Ada-types-this']);
    expect(await readBy(...rivals, spectator)).toEqual([question.prompt]);
  });

  it('setupData, since the lobby refuses a match that has any', async () => {
    const { server, lobby } = await seatTable('quiz', { listed: true });
    const setupData = { rules: { questions: [question] } };
    const answer = await createMatch(server, { numPlayers: 3, setupData });
    const [{ matches }] = await lobby();
    expect([answer.status, await answer.text()]).toEqual([
      400,
      expect.stringContaining('setupData'),
    ]);
    expect(matches).toHaveLength(1);
  });
});
