import type { Setup } from '../core/model/narrowing.js';
import type { Outcome } from '../core/model/state.js';
import type { GameTypes, ViewOf } from '../core/model/variant.js';
import type { ClientView } from '../room/types.js';

/** boardgame.io's `G`. The server holds a whole state, and each client gets its own view. */
export interface Match<Game> {
  /** `null` until the host has sent `start`. */
  readonly game: Game | null;
}

/** What the host may give `start`. The seed is never theirs to choose. */
export type HostSetup<Types extends GameTypes> = Omit<Setup<Types>, 'variant' | 'seed'>;

/** What `toBoardgameIo` takes. Give a client's copy the `name` alone: the rest may be secret. */
export interface BoardgameIoOptions<Types extends GameTypes> {
  /** The game's name on the server. The default is the variant's. */
  readonly name?: string;
  /** Rules for every match. The host cannot override them. */
  readonly rules?: Setup<Types>['rules'];
  /** Where every match starts. */
  readonly position?: Setup<Types>['position'];
  /** For tests alone, as it gives every match the same dice. Without it, each gets a fresh one. */
  readonly seed?: Setup<Types>['seed'];
  /** Whether the lobby lists the matches. The default is `false` for a quiz, and `true` otherwise. */
  readonly listed?: boolean;
  /** Whether a client with no seat may watch. The default is `false` for a quiz, and `true` otherwise. */
  readonly spectators?: boolean;
  /**
   * Lets the game run without `guardServer`, for play in one process, as with `Local()`. Never set
   * it on a server. The default is `true` in a browser, and `false` in Node.
   */
  readonly local?: boolean;
}

/** A boardgame.io move that runs on the server alone, and is kept out of others' logs. */
export interface ServerMove {
  /** No client has the secrets that playing it needs. */
  readonly client: false;
  /** A typed answer, or the host's questions, must not reach a rival. */
  readonly redact: true;
  /** Two bids may be sent at once. The guard refuses a move only if its situation has gone. */
  readonly ignoreStaleStateID: true;
  /** Gives the next `G`, or `'INVALID_MOVE'`. */
  move(context: object, input?: unknown): Match<never> | 'INVALID_MOVE';
}

/** A `Game` for boardgame.io's `Server` and `Client`. Its `G` is typed as a client sees it. */
export interface BoardgameIoGame<Types extends GameTypes> {
  /** The name that the lobby knows it by. */
  readonly name: string;
  /** The host and the fewest players that a match could start with. */
  readonly minPlayers: number;
  /** The host and the most players that a match could start with. */
  readonly maxPlayers: number;
  /** Taking back a roll would let a player try again. */
  readonly disableUndo: true;
  /** All off: the rules alone pass turns and end games. */
  readonly events: Readonly<Record<string, false>>;
  /** Every seat is always active, since bids and trades come out of turn. */
  readonly turn: Readonly<Record<'activePlayers', object>>;
  /** `start(hostSetup?)`, once from the host; then `play(move)`. */
  readonly moves: Readonly<Record<'start' | 'play', ServerMove>>;
  /** One, which hands the moves the plain state in place of a draft. */
  readonly plugins: Readonly<Record<'name', string>>[];
  /** Gives an empty match, as boardgame.io sends every client this state unfiltered. */
  setup(): Match<ClientView<ViewOf<Types>>>;
  /** Refuses any `setupData`, which the lobby shows to anyone, and an impossible number of seats. */
  validateSetupData(setupData: unknown, numPlayers?: number): string | undefined;
  /** What a seat may know. */
  playerView(context: object): Match<ClientView<ViewOf<Types>>>;
  /** The game's outcome, which becomes `ctx.gameover`. */
  endIf(context: object): Outcome | undefined;
}
