const LIST = /\[-?\d+(?:, -?\d+)*\]/g;
const WORD = /"([^"]*)"/g;
const EDGE = /\b([A-H])([–→])([A-H])\b(?: \((\d+)\))?/g;

/** Takes a problem's input out of its wording, so that a solver sees only what a player sees. */
export function readPrompt(text) {
  const lists = [...text.matchAll(LIST)].map(([list]) => JSON.parse(list));
  const words = [...text.matchAll(WORD)].map(([, word]) => word);
  const edges = [...text.matchAll(EDGE)].map(([, from, link, to, weight = 1]) => ({
    from,
    to,
    weight: Number(weight),
    directed: link === '→',
  }));
  const prose = text.replace(LIST, '').replace(WORD, '').replace(EDGE, '');
  return {
    text,
    lists,
    list: lists[0],
    words,
    word: words[0],
    edges,
    numbers: (prose.match(/\d+/g) ?? []).map(Number),
    /** Vertices named outside the edges. The article that opens a sentence is not one. */
    named: prose.replace(/(^|[.?] )A (?=[a-z])/g, '').match(/\b[A-H]\b/g) ?? [],
  };
}
