import { blockName, mayBePower } from './block-names.ts';
import { componentTagReader } from './component-tags.ts';
import { proseTagFinder } from './html/tokens.ts';
import type { Wikilink } from './nodes.ts';
import { Rewrite } from './rewrite.ts';
import { maskSpans } from './spans.ts';
import { readTag, tagPattern } from './tags.ts';
import type { Components } from './component.ts';
import type { Token, Tokens } from './tokens.ts';

/** Prose that would otherwise be taken for a mark. */
const literals = [
  /[<{}]|^[^\S\n]*(?:import|export)\b/u,
  // A star that multiplies. One that ends a single word's emphasis, as in *Gull*s, doesn't, nor one in Chinese or Japanese.
  /\*(?<=[\p{LC}\p{N})%\]]\*)(?=[\p{LC}\p{N}(]|[-−.]\d)(?!(?<=(?:^|\s)\*\p{L}{2,40}\*)\p{Ll}+(?![\p{L}*+/]))/u,
  // Two that raise to a power, unless they close some bold.
  /\*\*(?<=[\p{LC}\d)]\*\*)(?=\d|(?<=\d\*\*)\p{Ll}\b)(?<!(?:^|[^\p{L}\d)])\*\*[^*\n]{1,200}\*\*)/u,
  /\*(?<=(?<![^\s(])\/\*)(?=[^*\n]{1,500}\*\/)/u,
  // Dataview's `Home:: Arrabar`, which is printed with one colon.
  /::(?<=(?:^[-*> ]{0,9}|[[(])[*_]{0,2}\p{L}[\p{L}\d _-]{0,40}[*_]{0,2}::)(?=[*_]{0,2} )/u,
  // A tilde for a range, or a row of them between scenes.
  /(?<!~)~(?!~)|^~{5,}(?=[^\S\n]*$)/u,
];

const forms = {
  escape: /\\[^\n]/,
  wikilink: /!?\[\[(?:[^[\]\n]|\n(?![\s>]*\n)){1,300}\]\](?!\([^\s)]*[/.#]\S)/,
  destination: /(?<=\]\(|\]: )<[^<>\n]{0,500}>(?=[)\s]|$)/,
  /** A file's name with spaces, which Markdown would take for no link at all. */
  fileName:
    /(?<=\]\()(?=[^()\n]{1,300} )[^()<>"\n]{1,300}\.(?:png|PNG|jpe?g|JPE?G|gif|webp|svg|pdf|PDF|mdx?)(?:#[^()"\n]{0,200})?(?=\))/,
  autolink: /<(?:[a-zA-Z]{2,10}:\/\/[^\s<>]{1,2000}|(?:mailto:)?[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)>/,
  tag: tagPattern,
  blockName,
  literal: new RegExp(literals.map(({ source }) => source).join('|'), 'u'),
};

const anyForm = new RegExp(
  Object.values(forms)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'gmu',
);

export type Masked = Pick<Rewrite, 'toString' | 'sourceOffset'>;

/**
 * Hides from the MDX parser everything that it would run, reject or misread, so that prose stays as typed. It
 * doesn't know where code is: a token that turns up in code is put back afterwards.
 */
export function mask(
  source: string,
  tokens: Tokens,
  sourceOffset: (offset: number) => number,
  components: Components = new Map(),
): Masked {
  const spanned = maskSpans(source, tokens, sourceOffset);
  const text = spanned.toString();
  const readComponentTag = componentTagReader(text, forms.tag, components);
  const isProse = proseTagFinder(text);
  const rewrite = new Rewrite(text);
  anyForm.lastIndex = 0;
  for (let match; (match = anyForm.exec(text));) {
    const [typed, escape, wikilink, , , autolink, tag, name] = match;
    if (escape && !/[<{}]/.test(escape)) continue;
    const [raw, at] = [tokens.restore(typed), sourceOffset(spanned.sourceOffset(match.index))];
    let token: Token | undefined = { kind: 'literal', raw, escaped: escape !== undefined || typed === '::' };
    if (name) {
      const printed = mayBePower(text.slice(Math.max(match.index - 2, 0), match.index), name);
      token = { kind: 'blockName', raw, name: name.toLowerCase(), printed };
    } else if (wikilink && /^!?\[\[\s*\]\]$/.test(raw))
      token = raw === typed ? token : { kind: 'gap', raw: '' };
    else if (wikilink && /^!\[\[[^|#]*\.base[\]|#]/i.test(raw)) token = { kind: 'gap', raw };
    else if (wikilink) token = { kind: 'node', raw, node: readWikilink(raw, at) };
    else if (autolink) token = { kind: 'node', raw, node: readAutolink(raw.slice(1, -1), at) };
    else if (tag)
      token =
        readComponentTag(raw, match.index, at) ?? readTag(raw, at, components, isProse(typed, match.index));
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
  return {
    toString: () => rewrite.toString(),
    sourceOffset: (offset) => spanned.sourceOffset(rewrite.sourceOffset(offset)),
  };
}

function readWikilink(raw: string, at: number): Wikilink {
  const embed = raw.startsWith('!');
  const [target = '', ...words] = raw
    .slice(embed ? 3 : 2, -2)
    .replace(/\s*\n[\s>]*/g, ' ')
    .split(/\\?\|/);
  // In "Issue #15" the # starts no heading.
  const [name = '', ...headings] = target.split(/#(?!(?<=\S #)\d)/);
  const heading = headings.at(-1)?.trim();
  return {
    type: 'wikilink',
    name: name.trim(),
    heading: heading || undefined,
    words: words.join('|').trim() || undefined,
    embed,
    at,
  };
}

function readAutolink(address: string, at: number): Extract<Token, { kind: 'node' }>['node'] {
  const url = address.includes(':') ? address : `mailto:${address}`;
  return { type: 'link', url, children: [{ type: 'text', value: address }], at };
}
