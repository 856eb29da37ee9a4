const told = ({ after }, type, fits = () => true) =>
  after.events.some((event) => event.type === type && fits(event));

const endedBy =
  (reason) =>
  ({ after }) =>
    after.outcome?.reason === reason;

/** Situations that a run must come to, or it has shown little. */
export const DEPTHS = {
  classic: {
    'an auction for a house': (step) =>
      told(step, 'auctionStarted', ({ prize }) => prize === 'house'),
    'an auction for a hotel': (step) =>
      told(step, 'auctionStarted', ({ prize }) => prize === 'hotel'),
    'a hotel broken in a shortage': (step) =>
      step.move.type === 'sell' &&
      told(
        step,
        'buildingsChanged',
        ({ from, to }) => from === 5 && to < step.after.rules.housesPerHotel,
      ),
    'a debt out of turn': ({ after: { phase, current } }) =>
      phase.type === 'debt' && phase.debtor !== current,
    'a debtor’s trade': ({ before, move }) => move.type === 'acceptTrade' && before.phase.debt,
    'a jail card traded': (step) =>
      step.move.type === 'acceptTrade' && told(step, 'jailCardTransferred'),
    'a creditor bankrupted by the estate’s interest': ({ before, move }) =>
      move.type === 'declareBankruptcy' && before.phase.reason === 'interest',
    'an estate auctioned': (step) => told(step, 'bankrupted') && told(step, 'auctionStarted'),
    'a resignation in mid-business': ({ before, move }) =>
      move.type === 'resign' && ['auction', 'trade', 'debt'].includes(before.phase.type),
    'the last player left': endedBy('last-player'),
    'the round limit': endedBy('max-rounds'),
    'the end of a short game': endedBy('first-bankruptcy'),
  },
  quiz: {
    'a steal': (step) => told(step, 'paid', ({ reason }) => reason === 'steal'),
    'a second try': ({ after }) => after.phase.retry,
    'a block that stops a player': (step) =>
      told(step, 'passed', ({ cause }) => cause === 'blocked'),
    'a score below zero': (step) => told(step, 'disqualified', ({ cause }) => cause === 'score'),
    'a vote to end': endedBy('vote'),
    'a cleared board': endedBy('board-cleared'),
  },
};
