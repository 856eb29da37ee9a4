import { Tokenizer } from 'htmlparser2';

export interface Tag {
  readonly name: string;
  readonly closes: boolean;
  readonly attributes: Map<string, string>;
}

const NEEDS_NO_CLOSING = /^(?:p|li|t[dhr]|[bh]r|[BH]R|wbr|col|source|img|IMG)$/;
const OPENING =
  /<(?!!--)(?:\/?([a-zA-Z][\w:-]{0,30})(?=\s*\/?>|\s+(?:[\w:-]+\s*=|controls|nowrap|hidden|reversed|data-)[^<>]*>))?/g;

/**
 * Teachers do not escape their code, and HTML would take `vector<int>` and `a<b && c>d` for tags.
 * So a `<` is text, unless its element is closed somewhere or needs no closing.
 */
function withCodeEscaped(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  return html.replace(OPENING, (opening, name = '') =>
    closed.has(name.toLowerCase()) || NEEDS_NO_CLOSING.test(name)
      ? opening
      : `&lt;${opening.slice(1)}`,
  );
}

/** The tags, and the text between them with its entities as written. */
export function tokensOf(written: string): (string | Tag)[] {
  const html = withCodeEscaped(written);
  const tokens: (string | Tag)[] = [];
  let attributes = new Map<string, string>();
  let attribute = '';
  const tag = (closes: boolean) => (start: number, end: number) => {
    attributes = new Map();
    tokens.push({ name: html.slice(start, end).toLowerCase(), closes, attributes });
  };
  const ignore = () => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ontext: (start, end) => tokens.push(html.slice(start, end)),
      onopentagname: tag(false),
      onclosetag: tag(true),
      onattribname: (start, end) => {
        attribute = html.slice(start, end).toLowerCase();
      },
      onattribdata: (start, end) => attributes.set(attribute, html.slice(start, end)),
      onattribend: ignore,
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return tokens;
}
