import { castDraft, type Draft } from 'immer';
import { shuffle } from '../../../core/kit/random.js';
import { BANK, type Player } from '../../../core/model/state.js';
import type { Start } from '../../../core/model/variant.js';
import { FORMAT } from '../../../core/rules/stored.js';
import { DECK_NAMES, type DeckName } from '../model/board.js';
import type { Reader, Tables } from '../model/game.js';
import type { ClassicPlayer, ClassicPosition, ClassicState } from '../model/state.js';
import type { ClassicTypes } from '../model/types.js';
import { countBuildings, isIn, jailCardsHeld } from '../operations/holdings.js';
import { freshTurn, ROLL } from '../runtime/base.js';

type State = Draft<ClassicState>;
type PlayerDraft = Draft<ClassicPlayer>;

function seat(player: Player, position: ClassicPosition, tables: Tables): PlayerDraft {
  const { id, name, square, meta } = player;
  const given = position.players?.[id - 1] ?? {};
  const { inJail = false, bankrupt = false } = given;
  const seated = {
    id,
    name,
    square: given.square ?? (inJail ? tables.jail : square),
    cash: given.cash ?? (bankrupt ? 0 : tables.rules.startingCash),
    inJail,
    jailRolls: given.jailRolls ?? 0,
    jailCards: [...(given.jailCards ?? [])],
    lapped: given.lapped ?? false,
    interestPaid: [],
    estateChanges: 0,
    bankrupt,
    bankruptAt: 0,
  };
  return meta === undefined ? seated : { ...seated, meta: castDraft(meta) };
}

/** The position's cards on top of the rest, shuffled, less the jail cards that players hold. */
function pileOf(
  deck: DeckName,
  start: Start<ClassicTypes>,
  players: PlayerDraft[],
  top: readonly number[] = [],
): number[] {
  let held = jailCardsHeld(players, deck);
  const cards = start.rules.decks[deck];
  const rest: number[] = [];
  for (let at = 0; at < cards.length; at++) {
    if (top.includes(at)) continue;
    if (held > 0 && cards[at].type === 'getOutOfJail') held--;
    else rest.push(at);
  }
  return top.concat(shuffle(start.hidden.random, rest));
}

/** Everyone gets the same number, which on a small board may be fewer than the rules ask. */
function dealDeeds(
  { rules, hidden }: Start<ClassicTypes>,
  dealtIn: PlayerDraft[],
  squares: State['squares'],
  tables: Tables,
): void {
  const lots = shuffle(hidden.random, [...tables.lots]);
  const each = Math.min(rules.dealtDeeds, Math.floor(lots.length / dealtIn.length));
  for (const [at, { square }] of lots.slice(0, each * dealtIn.length).entries()) {
    squares[square].owner = dealtIn[at % dealtIn.length].id;
  }
}

/** The table as it stands before anything has happened. */
export function layOut(
  start: Start<ClassicTypes>,
  position: ClassicPosition,
  tables: Tables,
): State {
  const { rules } = start;
  const players = start.players.map((player) => seat(player, position, tables));
  const squares = tables.places.map(({ square }) => {
    const given = position.squares?.[square];
    return {
      owner: given?.owner ?? BANK,
      houses: given?.houses ?? 0,
      mortgaged: given?.mortgaged ?? false,
    };
  });
  if (rules.dealtDeeds > 0 && !position.squares)
    dealDeeds(start, players.filter(isIn), squares, tables);
  const [chance, communityChest] = DECK_NAMES.map((deck) =>
    pileOf(deck, start, players, position.decks?.[deck]),
  );
  const state: State = {
    variant: start.variant,
    family: 'classic',
    format: FORMAT,
    rules: castDraft(rules),
    players,
    squares,
    current: position.current ?? players.find(isIn)?.id ?? start.current,
    round: position.round ?? start.round,
    phase: ROLL,
    agenda: [],
    turn: freshTurn(),
    jackpot: position.jackpot ?? 0,
    housesBuilt: 0,
    hotelsBuilt: 0,
    deedChanges: 0,
    moveNumber: start.moveNumber,
    events: start.events,
    outcome: start.outcome,
    hidden: { random: start.hidden.random, decks: { chance, communityChest } },
  };
  for (const { square, levels } of tables.streets) {
    countBuildings(state, levels[squares[square].houses], 1);
  }
  return state;
}

/** Lets the hooks change the cash of each player whose cash the position does not give. */
export function payStartingCash({ players }: State, position: ClassicPosition, game: Reader): void {
  const { startingCash } = game.rulebook.hooks;
  if (!startingCash) return;
  for (const player of players) {
    if (player.bankrupt || position.players?.[player.id - 1]?.cash !== undefined) continue;
    player.cash = startingCash(player.cash, { player: player.id, players: players.length }, game);
  }
}

export function reshuffle({ hidden }: State): void {
  // Sorted first, so that nothing of the true order is left in the result.
  for (const deck of DECK_NAMES)
    shuffle(
      hidden.random,
      hidden.decks[deck].sort((a, b) => a - b),
    );
}
