import type { Nodes, Text } from 'mdast';
import type { Fault } from '../../base/problems.ts';
import { describeLeftover, findLeftover, findLeftovers } from './leftovers.ts';
import { isForGmAlone, type Piece, type Reader } from './reader.ts';
import type { Token } from './tokens.ts';

function reportAt(found: string, node: Nodes, reader: Reader, { message, fix }: Fault): void {
  const start = reader.start(node);
  const offset = reader.text.slice(start, reader.end(node)).indexOf(found);
  reader.report(start + Math.max(offset, 0), message, fix);
}

function checked(text: string, node: Nodes, reader: Reader): string {
  const leftovers = isForGmAlone(reader) ? [] : findLeftovers(text, node.type === 'text');
  if (leftovers.length === 0) return text;
  const start = reader.start(node);
  const typed = reader.text.slice(start, reader.end(node));
  let offset = -1;
  for (const leftover of leftovers) {
    offset = typed.indexOf(leftover, offset + 1);
    const at = start + (offset < 0 ? Math.max(typed.search(/(?<=<public>)/i), 0) : offset);
    if (reader.isPublic(at)) continue;
    const { message, fix } = describeLeftover(leftover);
    reader.report(at, message, fix);
    break;
  }
  return text;
}

/** Code, an address or an attribute as it was typed. Like all published text, it is checked for leftovers. */
export function verbatim(text: string, node: Nodes, reader: Reader): string {
  return checked(reader.tokens.restore(text), node, reader);
}

export function convertToken(token: Token | undefined, node: Nodes, reader: Reader): Piece[] {
  const name = token?.kind === 'fault' ? token.name : token?.kind === 'tag' && token.tag.name;
  if (name && token?.raw.startsWith('</') && reader.refusedTags.has(name)) return [];
  if (token?.kind === 'fault') {
    // One message does for all the cells of an HTML table, and for its end.
    const isCell = /^t(?:[dhr]|head|body|foot)$/i.test(token.name);
    if (isCell && reader.refusedTags.has('Table')) return [];
    if (isCell) reader.refusedTags.add('Table');
    reader.refusedTags.add(token.name);
    // Only its closing tag shows that a bare `<div>` was no prose, but the GM will look where it opens.
    const opening = token.raw.startsWith('</') ? reader.text.lastIndexOf(`<${token.name}>`, token.at) : -1;
    reader.report(opening < 0 ? token.at : opening, token.message, token.fix);
  }
  if (token?.kind !== 'node' && token?.kind !== 'tag') return [];
  if (reader.isFacts && token.kind === 'tag' && (token.tag.block || token.tag.name === 'Footnote')) {
    const what = token.tag.block ? `<${token.tag.name}>` : 'a footnote';
    if (!token.tag.closing && !token.raw.startsWith('</'))
      reader.report(
        token.tag.at,
        `A fact is one line, so it can't hold ${what}.`,
        "Move it into the page's text.",
      );
    return [];
  }
  checked(token.raw.slice(1), node, reader);
  return [token.kind === 'node' ? token.node : { type: 'tag', tag: token.tag }];
}

/** A run of text as the words, links and tags that it held. */
export function convertText(node: Text, reader: Reader): Piece[] {
  const pieces: Piece[] = [];
  let secret = reader.hasMarks ? reader.markedAt(reader.start(node)) : undefined;
  const add = (piece: Piece): void => {
    pieces.push(piece);
    if (secret && secret !== reader.withinSecret) reader.secrets.set(piece, secret);
  };

  let run = '';
  const flush = (): void => {
    if (reader.cutFootnotes.size > 0)
      run = run.replace(/\[\^([^\]\s]{1,80})\]/g, (mark, name: string) =>
        reader.cutFootnotes.has(name.toLowerCase()) ? '' : mark,
      );
    const callout = run.includes('[!') && /^\[![\p{L} -]{2,20}\]/mu.exec(run)?.[0];
    if (
      callout &&
      !findLeftover(run) &&
      reader.text.slice(reader.start(node), reader.end(node)).search(/(?<!\\)\[!/) >= 0
    ) {
      const fix = 'Start the line with "> ", and leave an empty line before it.';
      reportAt(callout, node, reader, {
        message: `${callout} only works on the first line of a quote.`,
        fix,
      });
    }
    // Space at a secret's ends is kept apart, since a piece that had to be trimmed would lose its mark.
    if (!secret || !reader.forGm) checked(run, node, reader);
    const parts =
      secret && secret !== reader.withinSecret && run.trim()
        ? [run.slice(0, -run.trimStart().length), run.trim(), run.slice(run.trimEnd().length)]
        : [run];
    for (const value of parts) if (value) add({ type: 'text', value });
    run = '';
  };

  for (const piece of reader.tokens.split(node.value)) {
    if (typeof piece === 'string') {
      run = run.endsWith(' ') && /^[\s.,;:!?]/.test(piece) ? run.slice(0, -1) + piece : run + piece;
    } else if (piece.kind === 'blockName') {
      if (piece.printed) run += piece.raw;
    } else if (piece.kind !== 'gap' && piece.kind !== 'unprinted') {
      flush();
      if (piece.kind === 'edge') secret = piece.secret;
      else convertToken(piece, node, reader).forEach(add);
    }
  }
  flush();
  return pieces;
}
