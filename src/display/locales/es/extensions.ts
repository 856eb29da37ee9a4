import type { ExtensionTypes } from '../../../core/extending/declared.js';
import type { HighestThrowTypes } from '../../../extensions/rules/highest-throw.js';
import type { HostControlsTypes } from '../../../extensions/rules/host-controls.js';
import type { IncomeTaxTypes } from '../../../extensions/rules/income-tax.js';
import { taxIn } from '../../../extensions/rules/income-tax.js';
import type { Extension } from '../../../games/classic/extending/extension.js';
import { HOST_ENDING, hostMoves, turnSkipped } from './host.js';

type Words<Types extends ExtensionTypes> = NonNullable<Extension<Types>['words']>;

const highestThrowStarts: Words<HighestThrowTypes> = {
  events: {
    threwToStart: ({ player, dice }, t) =>
      `${t.name(player)} saca ${t.list(dice)} para ver quién empieza.`,
  },
};

const incomeTaxChoice: Words<IncomeTaxTypes> = {
  phases: {
    incomeTax: ({ player, flat, share }, t) =>
      `${t.name(player)} debe pagar ${t.money(flat)} de impuestos, o ${t.money(share)} como parte de su patrimonio.`,
  },
  moves: {
    payFlatTax: (_, t) => `Pagar la cuota fija${taxIn('flat', t)}`,
    payShareOfWorth: (_, t) => `Pagar una parte del patrimonio${taxIn('share', t)}`,
  },
};

const hostControls: Words<HostControlsTypes> = {
  events: { turnSkipped },
  moves: hostMoves,
  endings: { host: HOST_ENDING },
};

/** The Spanish of the extensions that ship is here, so that an app in English does not carry it. */
export const extensions = { highestThrowStarts, incomeTaxChoice, hostControls };
