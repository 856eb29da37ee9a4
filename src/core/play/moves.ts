// When a rule's move may be made, what happens around it, and how it is listed.

import type { RuleError } from '../model/errors.js';
import { HOST, type Move, type PlayerId } from '../model/state.js';
import type { Game, OwnedMove, Reader } from '../rules/game.js';
import { checkSender } from '../rules/members.js';
import { asError, checkAtRest, checkIn, notAwaited, wrongPhase } from '../rules/refusals.js';
import { nothing } from '../rules/rulebook.js';
import type { ResumeStep } from '../rules/state.js';
import { finishMove } from './agenda.js';
import { awaitedIn, playerIn } from './phases.js';

function checkMoment(game: Reader, rule: OwnedMove, player: PlayerId): RuleError | undefined {
  const { during, phases, by } = rule;
  if (during === 'any') return undefined;
  if (during === 'rest') return checkAtRest(game);
  const { phase } = game.view;
  if (!phases.includes(phase.type)) return wrongPhase(game);
  // The host may answer in the place of whoever is awaited.
  if (by) return undefined;
  if (!game.rulebook.phases.get(phase.type)?.awaiting) {
    const awaited = playerIn(game.view, phase);
    return awaited === player ? undefined : notAwaited(game, player, awaited);
  }
  const awaited = awaitedIn(game, phase);
  return awaited.includes(player) ? undefined : notAwaited(game, player, awaited[0]);
}

/** The members of a team that is out keep their own moves. */
function checkMover(game: Reader, rule: OwnedMove, move: Move): RuleError | undefined {
  if (rule.by === 'member') return checkSender(game.view, move);
  return move.player === HOST ? undefined : checkIn(game, move.player);
}

export function checkMove(game: Reader, rule: OwnedMove, move: Move): RuleError | undefined {
  const { player } = move;
  const own = game.as(rule.owner);
  return (
    checkMover(game, rule, move) ??
    checkMoment(game, rule, player) ??
    asError(rule.check?.(own, move, game.view.phase, nothing), own) ??
    game.rulebook.hooks.checkMove?.(game, move)
  );
}

/** For bots and queries, whose moves are well formed. A move that the game does not have is refused. */
export function refusalOf(game: Reader, move: Move): RuleError | undefined {
  const rule = game.rulebook.moves.get(move.type);
  return rule ? checkMove(game, rule, move) : wrongPhase(game);
}

export function playMove(game: Game, rule: OwnedMove, move: Move): void {
  const { now, view, rulebook } = game;
  const { phase } = view;
  if (!rulebook.base.isAtRest(phase)) {
    if (rule.keepsPhase) {
      now.progress.kept = phase;
    } else if (!rule.closes.includes(phase.type)) {
      // Suspend the open auction, debt or trade until this move's effects are done.
      const step: ResumeStep = { type: 'resume', phase };
      now.defer(step);
    }
  }
  rule.play(game.as(rule.owner), move, phase, nothing);
  finishMove(game);
}

function examplesOf(game: Reader, rule: OwnedMove, player: PlayerId): readonly Move[] {
  if ((rule.by === 'host') !== (player === HOST)) return [];
  if (rule.examples) return rule.examples(game.as(rule.owner), player);
  return rule.shape || rule.by === 'member' ? [] : [{ type: rule.type, player }];
}

const isSameMove = (a: Move, b: Move) =>
  a.type === b.type && JSON.stringify(a, Object.keys(a)) === JSON.stringify(b, Object.keys(a));

/** The moves that are worth checking, the safest first. */
export function candidateMoves(game: Reader, player: PlayerId): Move[] {
  const { view, rulebook } = game;
  const { phase } = view;
  const isAwaited = awaitedIn(game, phase).includes(player);
  const isOpen = ({ during, phases, by }: OwnedMove) =>
    during === 'any' ||
    (during === 'rest' && rulebook.base.isAtRest(phase)) ||
    (phases.includes(phase.type) && (isAwaited || by !== undefined));
  const listed = (wanted: (rule: OwnedMove) => boolean) => {
    const moves: Move[] = [];
    for (const rule of rulebook.listing) {
      if (isOpen(rule) && wanted(rule)) moves.push(...examplesOf(game, rule, player));
    }
    return moves;
  };
  const phaseRule = rulebook.phases.get(phase.type);
  if (!isAwaited || !phaseRule?.answers) return listed(() => true);

  const isAnswer = ({ closes }: OwnedMove) => closes.includes(phase.type);
  const answers = phaseRule.answers(game.as(phaseRule.owner), phase, player, () =>
    listed(isAnswer),
  );
  const others = listed((rule) => !isAnswer(rule));
  return [...answers, ...others.filter((move) => !answers.some((it) => isSameMove(it, move)))];
}
