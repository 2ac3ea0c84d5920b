import type { Wikilink } from './nodes.ts';
import { Rewrite } from './rewrite.ts';
import { readTag } from './tags.ts';
import type { Token, Tokens } from './tokens.ts';

const forms = {
  escape: /\\[^\n]/,
  wikilink: /!?\[\[(?:[^[\]\n]){1,300}\]\](?!\()/,
  destination: /(?<=\]\(|\]: )<[^<>\n]{0,500}>(?=[)\s]|$)/,
  autolink: /<(?:[a-zA-Z]{2,10}:\/\/[^\s<>]{1,2000}|(?:mailto:)?[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)>/,
  tag: /<\/?\p{L}[\p{L}\d:_-]{0,40}(?:\s(?:[^<>\n]|\n(?!\s*\n)){0,600}|\/)?>/u,
  /** MDX's own punctuation, stars that multiply, tildes that mean a range, and what would start a script. */
  literal:
    /[<{}]|(?<=[\p{L}\d)%\]])\*(?=[\p{L}\d(])|(?<=\d)\*\*(?=\d)|(?<!~)~(?!~)|^[^\S\n]*(?:import|export)\b/u,
};

const anyForm = new RegExp(
  Object.values(forms)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'gmu',
);

/**
 * Hides from the MDX parser everything that it would run, reject or misread, so that prose stays as typed. It
 * doesn't know where code is: a token that turns up in code is put back afterwards.
 */
export function mask(text: string, tokens: Tokens, sourceOffset: (offset: number) => number): Rewrite {
  const rewrite = new Rewrite(text);
  anyForm.lastIndex = 0;
  for (let match; (match = anyForm.exec(text));) {
    const [typed, escape, wikilink, destination, autolink, tag] = match;
    if (escape && !/[<{}]/.test(escape)) continue;
    const [raw, at] = [tokens.restore(typed), sourceOffset(match.index)];
    let token: Token | undefined = { kind: 'literal', raw, escaped: escape !== undefined };
    if (wikilink) token = { kind: 'node', raw, node: readWikilink(raw, at) };
    else if (autolink) token = { kind: 'node', raw, node: readAutolink(raw.slice(1, -1), at) };
    else if (tag && !destination) token = readTag(raw, at);
    if (!token) {
      token = { kind: 'literal', raw: '<' };
      anyForm.lastIndex = match.index + 1;
    }
    const isBlock = token.kind === 'tag' && token.tag.block;
    const indent = token.kind === 'literal' ? raw.length - raw.trimStart().length : 0;
    if (indent > 0) token.raw = raw.trimStart();
    rewrite.replace(
      match.index + indent,
      anyForm.lastIndex,
      isBlock ? tokens.block(token) : tokens.inline(token),
    );
  }
  return rewrite;
}

function readWikilink(raw: string, at: number): Wikilink {
  const embed = raw.startsWith('!');
  const [target = '', ...words] = raw.slice(embed ? 3 : 2, -2).split(/\\?\|/);
  const [name = '', ...headings] = target.split('#');
  return {
    type: 'wikilink',
    name: name.trim(),
    heading: headings.at(-1)?.trim() || undefined,
    words: words.join('|').trim() || undefined,
    embed,
    at,
  };
}

function readAutolink(address: string, at: number): Extract<Token, { kind: 'node' }>['node'] {
  const url = address.includes(':') ? address : `mailto:${address}`;
  return { type: 'link', url, children: [{ type: 'text', value: address }], at };
}
