import { agendaSteps } from '../../../core/play/agenda.js';
import type { ClassicRule } from '../model/game.js';
import { HOUSE_RULES } from '../optional/index.js';
import { auctions } from './auctions.js';
import { building } from './building.js';
import { cards } from './cards.js';
import { debts } from './debts.js';
import { hostVisits } from './host.js';
import { jail } from './jail.js';
import { lots } from './lots.js';
import { mortgages } from './mortgages.js';
import { squares } from './squares.js';
import { trading } from './trading.js';
import { travelCards } from './travel-cards.js';
import { turns } from './turns.js';

/** The rules that `extendClassic` can leave out. */
export const OPTIONAL_RULES = [auctions, building, mortgages, trading, ...HOUSE_RULES];

/** Classic is this list. Hooks run in its order, and then come those of any extensions. */
export const CLASSIC_RULES: readonly ClassicRule[] = [
  agendaSteps,
  turns,
  jail,
  lots,
  squares,
  travelCards,
  cards,
  debts,
  hostVisits,
  ...OPTIONAL_RULES,
];
