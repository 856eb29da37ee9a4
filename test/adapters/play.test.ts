import { checkMove, createGame, legalMoves, playerOf, replay, unwrap, viewFor } from 'board-rules';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { seatTable } from './table.js';

const arrival = (square) => ({ type: 'resolveSquare', target: 1, square });

describe('over sockets', () => {
  it('three players bid for Mayfair, two of them at once', async () => {
    const { seats, start, play, spectator } = await seatTable('classic', {});
    const [host, ada, bo, cy] = seats;
    await start({ players: ['Ada', 'Bo', 'Cy'] });
    await play(host, arrival(39));
    const { moveNumber } = await play(ada, { type: 'decline' });
    await Promise.all(seats.map((seat) => seat.view((view) => view.moveNumber === moveNumber)));

    // Sent from the same state, before either has heard of the other.
    ada.client.moves.play({ type: 'pass' });
    bo.client.moves.play({ type: 'bid', amount: 100 });
    await cy.view((view) => view.moveNumber === moveNumber + 2);
    await play(cy, { type: 'bid', amount: 120 });
    await play(bo, { type: 'pass' });

    const seen = await spectator.view((view) => view.phase.type !== 'auction');
    expect(seen.squares[39].owner).toBe(3);
    expect(seen.players.map(({ name, cash }) => [name, cash])).toEqual([
      ['Ada', 1500],
      ['Bo', 1500],
      ['Cy', 1380],
    ]);
  });

  it('Bo and Cy trade while it is Ada’s turn', async () => {
    const position = { squares: { 39: { owner: 3 } } };
    const { seats, start, play } = await seatTable('classic', { position });
    const [, ada, bo, cy] = seats;
    await start();
    await play(bo, { type: 'offerTrade', to: 3, give: { cash: 450 }, take: { squares: [39] } });
    const offered = await cy.view((view) => view.moveNumber === 1);
    await play(
      cy,
      legalMoves(offered, 3).find(({ type }) => type === 'acceptTrade'),
    );

    const seen = await ada.view((view) => view.moveNumber === 2);
    expect(seen.squares[39].owner).toBe(2);
    expect(seen.players.map(({ cash }) => cash)).toEqual([1500, 1050, 1950]);
    expect(seen).toMatchObject({ current: 1, phase: { type: 'roll' } });
  });

  it('Ada answers a quiz question, and the host marks it from its key', async () => {
    const questions = [{ kind: 'text', prompt: 'The capital of Peru?', accepted: ['Lima'] }];
    const { seats, start, play } = await seatTable('quiz', { rules: { judge: 'host' } });
    const [host, ada, bo] = seats;
    await start({ rules: { questions } });
    await play(host, arrival(1));
    await play(ada, { type: 'attempt' });
    await play(ada, { type: 'answer', answer: 'lima' });

    const { phase, marking } = await host.view((view) => view.phase.type === 'verdict');
    expect(marking).toEqual({ question: questions[0], answer: 'lima' });
    await play(host, { type: 'verdict', id: phase.id, result: 'right' });
    expect(playerOf(await bo.view((view) => view.current === 2), 1).score).toBe(64);
  });

  it('a game of your own plays to its end, which boardgame.io is told', async () => {
    const { seats, start, play, stored } = await seatTable(goldRush, { rules: { target: 2 } }, [
      'Ada',
    ]);
    let game = await start();
    while (!game.outcome) game = await play(seats[1], { type: game.pan ? 'camp' : 'roll' });
    expect(stored().ctx.gameover).toEqual({ reason: 'struck-rich', winners: [1] });
  });

  it('a match is the very game that the library plays, and a late comer sees it', async () => {
    const { seats, start, play, join } = await seatTable('classic', { seed: 9 });
    await start();
    const moves = [{ type: 'roll', player: 1 }];
    const game = await play(seats[1], moves[0]);
    expect(game).toEqual(unwrap(replay({ variant: 'classic', players: 3, seed: 9 }, moves)));
    expect(await (await join({})).view()).toEqual(viewFor(game, 'spectator'));
  });

  it('a refused move changes nothing, and the client can tell why from its view', async () => {
    const { seats, start, play } = await seatTable('classic', {});
    const first = await start();
    for (const move of [{ type: 'roll' }, { type: 'fly' }, null, 7, undefined]) {
      expect(await play(seats[2], move)).toEqual(first);
    }
    expect(checkMove(await seats[2].view(), { type: 'roll', player: 2 }).code).toBe(
      'not-your-turn',
    );
  });
});

describe('start', () => {
  it('draws a fresh seed for each match', async () => {
    const [one, other] = [await seatTable('classic', {}), await seatTable('classic', {})];
    expect((await one.start()).hidden).not.toEqual((await other.start()).hidden);
  });

  it('takes the host’s rules where the server has not settled them', async () => {
    const { start } = await seatTable('classic', { rules: { salary: 50 } });
    const { rules } = await start({ rules: { salary: 900, edition: 'us' } });
    expect(rules).toEqual(
      createGame({ variant: 'classic', rules: { salary: 50, edition: 'us' } }).rules,
    );
  });

  it('is refused with a seed, bad rules or the wrong number of players, and works once', async () => {
    const { seats, start, play } = await seatTable('classic', {});
    for (const setup of [
      { seed: 1 },
      { rules: { salry: 1 } },
      { rules: 5 },
      { players: 2 },
      'go',
    ]) {
      expect(await start(setup)).toBeNull();
    }
    expect(await play(seats[1], { type: 'roll' })).toBeNull();
    const first = await start();
    expect(first.players).toHaveLength(3);
    expect(await start()).toEqual(first);
  });
});

describe('toBoardgameIo', () => {
  it.each([
    ['chess', {}, 'unknown-variant', 'variant'],
    ['classic', { rules: { salry: 1 } }, 'invalid-rules', 'rules.salry'],
    ['classic', { position: { plyers: [] } }, 'invalid-position', 'position.plyers'],
    ['classic', { sead: 1 }, 'invalid-options', 'options.sead'],
  ])('throws at once for %s with %j', (variant, options, code, path) => {
    expect(() => toBoardgameIo(variant, options)).toThrow(expect.objectContaining({ code, path }));
  });
});
