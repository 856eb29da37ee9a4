import { createEngine, unwrap } from 'board-rules';
import { extendQuiz, wholeClass } from 'board-rules/extensions';

export const lesson = extendQuiz({ name: 'lesson', extensions: [wholeClass] });
export const engine = createEngine([lesson]);

export const PERU = {
  kind: 'choice',
  prompt: 'The capital of Peru?',
  options: ['Lima', 'Quito', 'Bogotá'],
  correct: [0],
};
export const ESSAY = { kind: 'open', prompt: 'Why is the sky blue?' };

/** Ada, Bo, Cy and Di are Red, who start. Eve and Fay are Blue. */
export const TEAMS = { ada: 1, bo: 1, cy: 1, di: 1, eve: 2, fay: 2 };

/** A game with members. Every state that it reaches must survive a save. */
export function openClass({ question = PERU, teams = TEAMS, rules = {}, position = {} } = {}) {
  const table = {
    game: engine.createGame({
      variant: 'lesson',
      players: ['Red', 'Blue'],
      seed: 1,
      rules: { questions: [question], ...rules },
      position,
    }),
    play(move) {
      const played = unwrap(engine.applyMove(table.game, move));
      table.game = unwrap(engine.loadGame(engine.saveGame(played)));
    },
    host: (type, fields = {}) => table.play({ type, player: 0, ...fields }),
    refusal: (move) => engine.checkMove(table.game, move)?.code,
    /** The team whose turn it is attempts the easy question of a square. */
    ask(square = 1, attempt = {}) {
      const player = table.game.current;
      table.host('resolveSquare', { target: player, square });
      table.play({ type: 'attempt', player, ...attempt });
    },
    answerOf(member, answer) {
      const { player } = table.game.members.find((it) => it.member === member);
      return { type: 'answer', player, member, answer };
    },
    answer(answers) {
      for (const [member, answer] of Object.entries(answers)) {
        table.play(table.answerOf(member, answer));
      }
    },
    seenBy: (viewer) => engine.viewFor(table.game, viewer).extensions.wholeClass,
    scores: () => table.game.players.map(({ score }) => score),
  };
  for (const [member, target] of Object.entries(teams)) {
    table.host('addMember', { member, target, name: member.toUpperCase() });
  }
  return table;
}
