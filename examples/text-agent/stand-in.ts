// A script in the place of a language model. It imports nothing, and sees only text and a schema.

interface Tool {
  readonly anyOf: readonly { readonly title: string; readonly properties: object }[];
}

/** What it likes to do, by the words on the label, the best first. */
const LIKES = [/^Buy/, /^Build/, /^Pay the debt/, /^Reject/];

let offeredIn = '';

/** Once a round, it offers 300, whether it has that or not, for a lot that would complete a group. */
function offerIn(prompt: string, tool: Tool): object | undefined {
  const round = prompt.match(/^Round \d+/m)?.[0] ?? '';
  const [mine = '', theirs = ''] = [1, 2].map(
    (player) => prompt.match(`player ${player}\\).*\n  (.*)`)?.[1],
  );
  const group = mine.match(/([a-z ]+) 2\/3/)?.[1].trim();
  const square = group && theirs.match(`${group} 1/3: #(\\d+)`)?.[1];
  if (!square || offeredIn === round || !prompt.includes('End the turn')) return undefined;
  offeredIn = round;
  // As models do in strict mode, it fills in every field, with null for those that it has no use for.
  const fields = tool.anyOf.find(({ title }) => title === 'offerTrade')?.properties ?? {};
  const blank = Object.fromEntries(Object.keys(fields).map((field) => [field, null]));
  const give = { cash: 300, squares: null, jailCards: null };
  return {
    ...blank,
    type: 'offerTrade',
    player: 1,
    to: 2,
    give,
    take: { squares: [Number(square)] },
  };
}

/** Gives the arguments of a tool call, as JSON text. */
export function standIn(prompt: string, tool: Tool): string {
  const offer = offerIn(prompt, tool);
  if (offer) return JSON.stringify(offer);
  const listed = prompt.split('\n').filter((line) => line.includes(' => '));
  const liked = LIKES.flatMap((like) => listed.filter((line) => like.test(line)));
  return (liked[0] ?? listed[0]).split(' => ')[1];
}
