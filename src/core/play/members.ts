// The list of members is replaced and never edited, so that a change is seen by its identity.

import { cleanName } from '../kit/players.js';
import { checked } from '../rules/faults.js';
import type { Game } from '../rules/game.js';
import { type Member, memberShape } from '../rules/members.js';

export function setMember(game: Game, given: Member): void {
  const { state } = game.now;
  const { members = [], hidden } = state;
  const parsed = checked(game, 'now.setMember', memberShape(state.players.length), given);
  const next = { ...parsed, name: cleanName(parsed.name) || '?' };
  const at = members.findIndex(({ member }) => member === next.member);
  state.members = at < 0 ? [...members, next] : members.with(at, next);
  hidden.formerMembers &&= hidden.formerMembers.filter(({ member }) => member !== next.member);
}

export function removeMember({ now: { state } }: Game, id: string): void {
  const { members = [], hidden } = state;
  const leaver = members.find(({ member }) => member === id);
  if (!leaver) return;
  state.members = members.filter(({ member }) => member !== id);
  hidden.formerMembers = [...(hidden.formerMembers ?? []), { ...leaver }];
}
