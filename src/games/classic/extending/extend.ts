import { flatMap } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { flawOf } from '../../../core/kit/flaws.js';
import { randomInt } from '../../../core/kit/random.js';
import { unwrap } from '../../../core/model/errors.js';
import { clone } from '../../../core/model/json.js';
import { parseShape, text } from '../../../core/model/shape.js';
import type { Start, Variant } from '../../../core/model/variant.js';
import type { Game as ClassicGame } from '../model/game.js';
import type { Rulebook } from '../model/house-rule.js';
import type { ClassicPhase } from '../model/phases.js';
import { oneIn } from '../model/shapes.js';
import type { ClassicPosition } from '../model/state.js';
import type { ClassicTypes } from '../model/types.js';
import { rulebookWith } from '../rulebook.js';
import { openGame } from '../setup/opening.js';
import { classicRulesParser } from '../setup/parse-rules.js';
import { layOut, reshuffle } from '../setup/start.js';
import { lookupUnder } from '../tables.js';
import { variantBy } from '../variant.js';
import type { ExtendedRulesInput, ExtendedTypes } from './extended.js';
import type { AnyExtension } from './extension.js';
import { supportFor } from '../../../extensions/runtime/agenda.js';
import { asHouseRule } from '../../../extensions/runtime/house-rule.js';
import { load } from '../../../extensions/runtime/load.js';
import type { Loaded } from '../../../extensions/runtime/loaded.js';
import { extended } from '../../../extensions/runtime/loaded.js';
import { ownPartsParser } from '../../../extensions/runtime/parse-rules.js';
import { upgrade } from '../../../extensions/runtime/storage.js';

/** What {@link extendClassic} takes. */
export interface ExtendOptions<Name extends string, List extends readonly AnyExtension[]> {
  /** The new game's name, for `createGame` and in its saves. No built-in game may have it. */
  readonly name: Name;
  /** Their hooks run in this order. */
  readonly extensions: List;
  /** The new game's defaults, such as its board. The rules of each game go over them. */
  readonly rules?: NoInfer<ExtendedRulesInput<NonNullable<List[number]['types']>>>;
}

function optionsShape() {
  const isOwn = (name: string) => !['classic', 'quiz', 'starter'].includes(name);
  return v.strictObject({
    name: v.pipe(text(), v.check(isOwn, 'must differ from the built-in games’ names')),
    extensions: v.array(v.unknown()),
    rules: v.optional(v.looseObject({}), {}),
  });
}

/** Secrets that cannot be dealt afresh leave the game without a way to, and `winChances` refuses it. */
function reshuffleFor(extensions: readonly Loaded[]): ((game: ClassicGame) => void) | undefined {
  if (extensions.some(({ hidden }) => hidden && !hidden.reshuffle)) return undefined;
  return (game) => {
    reshuffle(game);
    const { extensions: secrets, random } = extended(game).hidden;
    for (const { name, hidden } of extensions) {
      if (hidden?.reshuffle)
        secrets[name] = hidden.reshuffle(secrets[name], (bound) => randomInt(random, bound));
    }
  };
}

/**
 * Makes a game of classic and some extensions, for `createEngine`, the simulator, the test kit and
 * the multiplayer adapter.
 *
 * @throws `invalid-extension`, naming the field at fault, or `clashing-extensions` if two of them,
 * or one and classic, have the same name for a card, a square, a phase, a move or an event.
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { extendClassic, hostControls, incomeTaxChoice } from 'board-rules/extensions';
 *
 * const club = extendClassic({ name: 'club', extensions: [incomeTaxChoice, hostControls] });
 * const game = createEngine([club]).createGame({ variant: 'club', players: 3 });
 * ```
 */
export function extendClassic<
  const Name extends string,
  const List extends readonly AnyExtension[],
>(
  options: ExtendOptions<Name, List>,
): Variant<ExtendedTypes<Name, NonNullable<List[number]['types']>>>;
export function extendClassic(options: unknown): object {
  const given = unwrap(parseShape(optionsShape(), options, 'invalid-options', 'options'));
  const extensions = load(given.extensions);
  const support = supportFor(extensions, () => oneIn<ClassicPhase>(rulebook.phases, 'type'));
  const rulebook: Rulebook = rulebookWith([support, ...extensions.map(asHouseRule)]);
  const parseOwnParts = ownPartsParser(extensions, clone(given.rules));
  const parseClassicParts = classicRulesParser(rulebook);
  const base = variantBy(rulebook);
  return {
    ...base,
    setup(start: Start<ClassicTypes>, position?: ClassicPosition) {
      const lookup = lookupUnder(rulebook, start.rules);
      const game = layOut(start, position ?? {}, lookup);
      // No extension may meet an impossible position, which `createGame` is about to refuse.
      return position && flawOf(base, game) ? game : openGame(game, position ?? {}, lookup);
    },
    extensions,
    name: given.name,
    parseRules: (rules: Record<string, unknown>) =>
      pipe(parseOwnParts(rules), flatMap(parseClassicParts)),
    upgrade: (state: Record<string, unknown>) => upgrade(extensions, state),
    reshuffle: reshuffleFor(extensions),
  };
}
