import { type ClassicPlayer, debtOf, playerOf } from 'board-rules';
import { en } from 'board-rules/display';
import { Token } from '../../shared/token.js';
import type { OpenDialog } from '../dialogs/dialogs.js';
import type { Table } from '../game/table.js';
import type { Bots } from '../game/use-bots.js';
import { Terms } from '../panels/terms.js';
import { Answers } from './answers.js';
import { Auction } from './bidding.js';
import { Result } from './result.js';

/** What the narrator's sentence leaves out. */
function detailOf({ game, words, money }: Table, { inJail, jailRolls }: ClassicPlayer): string {
  const debt = debtOf(game);
  if (debt?.shortfall) return words.decision.short(money(debt.shortfall), money(debt.raisable));
  const trying = inJail && game.phase.type === 'roll';
  return trying ? words.decision.jailTry(jailRolls + 1, game.rules.jailTurns) : '';
}

/** The answer to an offer, or what an extension has just done. The board shows neither. */
function News({ table: { game, narrator } }: { table: Table }) {
  const isClassic = (type: string) => type in en.classic.events || type in en.common.events;
  const news = game.events.filter(({ type }) => type === 'tradeClosed' || !isClassic(type));
  if (news.length === 0) return null;
  return <p class="news">{news.map((event) => narrator.describeEvent(game, event)).join(' ')}</p>;
}

function BotTurn({ table: { words }, bots }: Pick<Props, 'table' | 'bots'>) {
  if (!bots.paused) return <p class="muted thinking">{words.decision.thinking}</p>;
  return (
    <div class="row">
      <button type="button" class="primary" onClick={() => bots.step()}>
        {words.decision.playBot}
      </button>
    </div>
  );
}

interface Props {
  table: Table;
  bots: Bots;
  onOpen(dialog: OpenDialog): void;
  onNewGame(): void;
}

/** Who is awaited, for what, and the buttons that answer. */
export function Decision({ table, bots, onOpen, onNewGame }: Props) {
  const { game, engine, narrator } = table;
  const { phase } = game;
  if (game.outcome) return <Result table={table} onNewGame={onNewGame} />;
  const live = bots.due ? 'off' : 'polite';
  const botTurn = bots.due && <BotTurn table={table} bots={bots} />;
  if (phase.type === 'auction') {
    // The sentence comes last: it changes length with each bid, and would move the rows.
    return (
      <>
        <Auction table={table} auction={phase} held={bots.due} />
        <p aria-live={live}>{narrator.describePhase(game)}</p>
        {bots.paused && botTurn}
      </>
    );
  }
  const awaited = engine.awaiting(game);
  const player = playerOf(game, awaited.find((id) => !table.isPerson(id)) ?? awaited[0]);
  return (
    <>
      <div class="prompt" aria-live={live} aria-atomic="true">
        <Token player={player} />
        <h2>{player.name}</h2>
        <strong class="purse">{table.money(player.cash)}</strong>
        <p>
          {narrator.describePhase(game)} {detailOf(table, player)}
        </p>
      </div>
      {phase.type === 'trade' && <Terms table={table} offer={phase} />}
      {botTurn || <Answers key={phase.type} table={table} player={player.id} onOpen={onOpen} />}
      <News table={table} />
    </>
  );
}
