import type { Problem } from '../../../core/model/errors.js';

/** What can be wrong with one field in classic. Each text follows the field's path in a sentence. */
const PROBLEMS = {
  // The rules
  'needs-square': 'needs a {kind} on the board',
  'second-jail': 'is a second jail',
  'needs-chance-card': 'needs a Chance card to draw',
  'mixed-group': 'is a group of another kind of lot',
  'too-few-rents': 'needs an amount for each of its group’s {count} lots',
  'needs-jackpot-rule': 'needs rules.freeParkingJackpot',
  'needs-own-deck': 'is needed, as the edition’s cards do not fit this board',
  'go-misplaced': 'must be "go" on square 0, and only there',
  'endless-cards': 'needs a card that does not lead to another card',
  'same-building-name': 'is the name of another building',

  // Positions and saves
  'not-on-jail': 'needs the jail square',
  bankrupt: 'is bankrupt',
  'bankrupt-with-assets': 'is bankrupt, so has nothing',
  'needs-owner': '({name}) needs an owner',
  'not-ownable': '({name}) cannot be owned',
  'owner-bankrupt': '({name}) is bankrupt',
  'needs-whole-group': '({name}) needs a whole group of streets, unmortgaged',
  'too-many-houses': '({name}) is past rules.housesPerHotel',
  'uneven-group': '({name}) is uneven in its group',
  'bad-pile': 'repeats a card, or has one not in the deck',
  'jail-cards-mismatch': 'must lack just the cards in the players’ jailCards',
  'too-few-playing': 'has too few still in',
  'bankruptcy-ends-game': 'has a bankruptcy, which would have ended the game',
  'over-stock': 'has more {building}s than the bank',
  'count-mismatch': 'must be {value}, as on the squares',
  'not-their-mortgages': 'must be their mortgaged lots',
};

export type ClassicProblemCode = keyof typeof PROBLEMS;

export const classicProblem = (code: ClassicProblemCode): Problem => ({
  code,
  text: PROBLEMS[code],
});
