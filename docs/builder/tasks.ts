import {
  Comment,
  CommentTag,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionFlag,
  ReflectionKind,
} from 'typedoc';

/**
 * The reference's headings, in reading order. A name goes under the first whose pattern matches
 * `file#name`, where the file is the one that declares it.
 */
const TASKS: readonly (readonly [string, RegExp])[] = [
  [
    'Play a game',
    /#(createGame|applyMove|resolveSquare|chargeRent|legalMoves|awaiting|standings)$/,
  ],
  ['Ask about a game', /#(checkMove|defaultMove|rentFor|playerOf|viewFor|parseRules)$|ring\.ts/],
  ['Read results and errors', /#(isLeft|isRight|unwrap|refuse)$|core\/model\/error/],
  ['Save, undo and replay', /#(saveGame|loadGame|replay|undo|redo|jumpTo|recordMove|\w*History)$/],
  ['Use a store or a server', /#(\w*Reducer\w*|withMove|submitMove|ServerGame)$|adapters\/|room\//],
  ['Write an extension', /extensions\/define|\/extending\/|core\/rules\/|model\/game\.ts/],
  ['Extensions that ship', /extensions\/|\/optional\//],
  ['Other editions', /editions\//],
  ['Draw a board', /display\/pictures/],
  ['Put a game into words', /display\/|words\/|phrases\.ts|#(describe\w+|formatMoney)$/],
  ['Read question files', /src\/questions\//],
  ['Judge code', /judge\/|content\/problems/],
  ['Grade a class', /quiz\/results/],
  ['Simulate and compare', /sim\/(run|study|workers|node)/],
  ['Search, and find exact odds', /sim\/search|odds\//],
  ['Read reports', /sim\//],
  ['Seat a bot', /bots\//],
  ['Test a game', /testing\//],
  ['The classic game', /classic\//],
  ['The quiz', /quiz\/|content\//],
  ['The starter', /starter\//],
  [
    'Types of every game',
    /core\/(model\/(state|events|json|narrowing)|kit\/(arrivals|random))|built-in/,
  ],
  ['Make your own game', /./],
];

export const TASK_ORDER = TASKS.map(([title]) => title);

/** These come from fp-ts, whose own comments speak of its versions. */
const SUMMARIES = new Map([
  ['isLeft', 'Whether a result is an error, which is then its `left`.'],
  ['isRight', 'Whether a result is a value, which is then its `right`.'],
]);

/** The guide lists each game's moves under its name. A comment in the source cannot link to the site. */
const MOVES = ['Classic', 'Quiz', 'Starter'].map(
  (game) => `[${game}](/guides/moves.md#${game.toLowerCase()})`,
);

function fileUnderTask(member: DeclarationReflection, project: ProjectReflection): void {
  const declared = member.isReference() ? member.getTargetReflectionDeep() : member;
  const place = `${project.getSymbolIdFromReflection(declared)?.packagePath}#${member.name}`;
  const [text = ''] = TASKS.find(([, pattern]) => pattern.test(place)) ?? [];
  const summary = SUMMARIES.get(member.name);
  if (summary) {
    // The search leaves out what is external.
    member.setFlag(ReflectionFlag.External, false);
    member.comment = new Comment([{ kind: 'text', text: summary }]);
    for (const signature of member.signatures ?? []) signature.comment = undefined;
  }
  const holder = member.signatures?.find(({ comment }) => comment) ?? member;
  holder.comment ??= new Comment();
  if (member.name === 'applyMove') {
    holder.comment.summary.push({
      kind: 'text',
      text: ` Each has an example: ${MOVES.join(', ')}.`,
    });
  }
  holder.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text }]));
}

/** Groups each entry point's names by what they are for. */
export function groupByTask(project: ProjectReflection): void {
  for (const entry of project.getChildrenByKind(ReflectionKind.Module)) {
    for (const member of entry.children ?? []) fileUnderTask(member, project);
  }
}
