import {
  type ClassicView,
  debtOf,
  deedOf,
  describeEvent,
  formatMoney,
  type PlayerId,
  playerOf,
} from 'board-rules/classic';

function debtText(game: ClassicView): string {
  const debt = debtOf(game);
  if (!debt) return '';
  const money = (amount: number) => formatMoney(game, amount);
  const creditor = debt.creditor ? playerOf(game, debt.creditor).name : 'the bank';
  const standing = debt.shortfall
    ? `That is ${money(debt.shortfall)} short, and selling and mortgaging everything would raise ${money(debt.raisable)}.`
    : 'There is now cash enough.';
  return `Owes ${creditor} ${money(debt.amount)}. ${standing}`;
}

/** What the game is asking of an awaited player. */
export function promptFor(game: ClassicView, player: PlayerId): string {
  const { phase, rules } = game;
  const money = (amount: number) => formatMoney(game, amount);
  const { inJail, jailRolls, square } = playerOf(game, player);
  const here = rules.board[square].name;
  switch (phase.type) {
    case 'roll':
      if (!inJail) return game.turn.doubles ? 'A double: roll again.' : `On ${here}, to roll.`;
      return `In jail, on try ${jailRolls + 1} of ${rules.jailTurns} for a double. The fine is ${money(rules.jailFine)}.`;
    case 'endTurn':
      return inJail ? 'In jail.' : `On ${here}.`;
    case 'buy':
      return `${here} is for sale at ${money(deedOf(game, phase.square)?.price ?? 0)}.`;
    case 'auction': {
      const prize = phase.prize === 'lot' ? rules.board[phase.square].name : `A ${phase.prize}`;
      const lead = phase.leader
        ? `${playerOf(game, phase.leader).name} leads with ${money(phase.bid)}.`
        : 'Nobody has bid.';
      return `${prize} is up for auction. ${lead}`;
    }
    case 'debt':
      return debtText(game);
    case 'trade':
      return describeEvent(game, { ...phase, type: 'tradeOffered' });
    case 'rentRoll':
      return `The rent is ${phase.multiplier} times a roll.`;
    case 'payOrDraw':
      return `Pay ${money(phase.amount)}, or draw a Chance card.`;
    case 'bus':
      return 'The Bus: choose how far to ride.';
    case 'triples':
      return 'Triples: move to any square.';
    case 'over':
      return '';
  }
}
