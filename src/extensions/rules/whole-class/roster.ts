// The host's moves that change who is in which team. They are allowed at any time.

import * as v from 'valibot';
import type { PlayerId } from '../../../games/quiz/index.js';
import { closeQuestion, countWaiting } from './question.js';
import type { Game, Moves, Reader } from './types.js';

const MAX_MEMBERS = 1000;

export const shortText = () => v.pipe(v.string(), v.minLength(1), v.maxLength(100));

const nameShape = () =>
  v.pipe(shortText(), v.regex(/[\p{L}\p{N}\p{P}\p{S}]/u, 'must be text that is not blank'));

const teamShape = () => v.pipe(v.number(), v.integer());

const checkMember = (game: Reader, { member }: { member: string }) =>
  game.memberOf(member) ? undefined : 'unknown-member';

const checkTeam = ({ view }: Reader, target: PlayerId = 1) =>
  view.players[target - 1] ? undefined : 'unknown-team';

/** The first of the teams that are still in and have the fewest members. */
function smallestTeam({ view: { players, members = [] } }: Game): PlayerId {
  const sizeOf = (team: PlayerId) => members.filter(({ player }) => player === team).length;
  const teams = players.filter(({ disqualified }) => !disqualified).map(({ id }) => id);
  return teams.reduce((smallest, team) => (sizeOf(team) < sizeOf(smallest) ? team : smallest));
}

/** A copy of a member whom the move's check has found. */
function memberIn(game: Game, member: string) {
  return { member, name: '', player: 0, ...game.memberOf(member) };
}

/** If the last member who could answer has gone, everyone has answered. */
function recount(game: Game): void {
  const { phase } = game.view;
  if (phase.type !== 'answer') return;
  countWaiting(game, phase);
  if (game.data.waitingFor === 0 && game.data.answerCount > 0) closeQuestion(game, phase);
}

type RosterMoves = Pick<Moves, 'addMember' | 'removeMember' | 'renameMember' | 'moveMember'>;

export function rosterMoves(): RosterMoves {
  const member = shortText();
  return {
    addMember: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      shape: v.strictObject({ member, name: nameShape(), target: v.optional(teamShape()) }),
      check(game, move) {
        if (game.memberOf(move.member)) return 'member-exists';
        const isFull = (game.view.members?.length ?? 0) >= MAX_MEMBERS;
        return isFull ? 'class-full' : checkTeam(game, move.target);
      },
      play(game, { member, name, target = smallestTeam(game) }) {
        game.now.setMember({ member, name, player: target });
        game.now.emit({ type: 'memberAdded', ...memberIn(game, member) });
        recount(game);
      },
    },
    removeMember: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      shape: v.strictObject({ member }),
      check: checkMember,
      play(game, { member }) {
        game.now.emit({ type: 'memberRemoved', ...memberIn(game, member) });
        game.now.removeMember(member);
        recount(game);
      },
    },
    renameMember: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      shape: v.strictObject({ member, name: nameShape() }),
      check: checkMember,
      play(game, { member, name }) {
        const before = memberIn(game, member);
        game.now.setMember({ ...before, name });
        game.now.emit({ type: 'memberRenamed', ...memberIn(game, member), from: before.name });
      },
    },
    moveMember: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      shape: v.strictObject({ member, target: teamShape() }),
      check: (game, move) => checkMember(game, move) ?? checkTeam(game, move.target),
      play(game, { member, target }) {
        game.now.setMember({ ...memberIn(game, member), player: target });
        game.now.emit({ type: 'memberMoved', ...memberIn(game, member) });
        recount(game);
      },
    },
  };
}
