import type { Blockquote, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { didYouMean } from '../problems.ts';
import { looksLikeSecret } from './leftovers.ts';
import type { Reader } from './reader.ts';
import { trimPhrasing } from './text.ts';

const obsidianKinds =
  'note abstract summary tldr info todo tip hint important success check done question help faq warning caution ' +
  'attention failure fail missing danger error bug example quote cite';

export const calloutKinds = [...obsidianKinds.split(' '), 'ruling', 'editor'];
export const secretCalloutKinds = ['secret', 'gm'];

const head = /^\[\s*!\s*([^\]\n]*?)\s*\][+-]?[^\S\n]*/;

function firstText(quote: Blockquote): string {
  const [first] = quote.children;
  const [words] = first?.type === 'paragraph' ? first.children : [];
  return words?.type === 'text' ? words.value : '';
}

/** The type in a quote's `[!type]`, in lower case. */
export function calloutKind(node: Nodes): string | undefined {
  return node.type === 'blockquote' ? head.exec(firstText(node))?.[1]?.toLowerCase() : undefined;
}

export function isSecretCallout(node: Nodes): boolean {
  return secretCalloutKinds.includes(calloutKind(node) ?? '');
}

/** The parser's callout as its title and the rest, both still in the parser's nodes. */
export function splitCallout(quote: Blockquote): { title: PhrasingContent[]; body: RootContent[] } {
  const [first, ...rest] = quote.children as [Paragraph, ...RootContent[]];
  const title: PhrasingContent[] = [];
  const after: PhrasingContent[] = [];
  let inTitle = true;
  for (const [index, node] of first.children.entries()) {
    if (inTitle && node.type === 'text') {
      const [line = '', ...lines] = (index === 0 ? node.value.replace(head, '') : node.value).split('\n');
      title.push({ type: 'text', position: node.position, value: line });
      after.push({ type: 'text', position: node.position, value: lines.join('\n') });
      inTitle = lines.length === 0;
    } else if (inTitle && node.type === 'break') inTitle = false;
    else (inTitle ? title : after).push(node);
  }
  const opening = trimPhrasing(after);
  const body: RootContent[] =
    opening.length > 0 ? [{ type: 'paragraph', position: first.position, children: opening }] : [];
  return { title: trimPhrasing(title), body: [...body, ...rest] };
}

/** Reports a quote that was perhaps meant as a secret and isn't one, or whose secret seems to run past it. */
export function checkCallout(quote: Blockquote, reader: Reader): void {
  const [kind, at] = [calloutKind(quote), reader.start(quote)];
  if (kind === undefined) {
    const word = /^(?:\[\s*|!\s*)(\p{L}+)\s*(?:!?\]|$)/mu.exec(firstText(quote).split('\n')[0] ?? '')?.[1];
    if (word && (looksLikeSecret(word) || /^[gd]m$/i.test(word))) {
      reader.report(
        at,
        `"${word}" looks meant to hide this quote, but it would be published.`,
        'Write "> [!secret]".',
      );
    }
  } else if (secretCalloutKinds.includes(kind)) {
    const { title, body } = splitCallout(quote);
    const next =
      /^.*\n(.*)/.exec(reader.text.slice(reader.end(quote) - 1, reader.end(quote) + 500))?.[1] ?? '';
    const margin = /^[\s>]*/.exec(next)?.[0] ?? '';
    if (title.length + body.length === 0 || !/^($|#{1,6} |<|%%|\{)/.test(next.slice(margin.length))) {
      const fix = 'Start each of its lines with ">", and leave an empty line after the last.';
      reader.report(at, 'The text after this secret callout is outside it, and would be published.', fix);
    }
  } else if (!calloutKinds.includes(kind)) {
    const otherwise =
      'Use [!secret] to hide it, or [!note], [!example], [!ruling] or [!editor] to publish it.';
    const fix =
      kind.length > 3 ? didYouMean(kind, [...secretCalloutKinds, ...calloutKinds], otherwise) : otherwise;
    reader.report(at, `"${reader.tokens.restore(kind)}" is not a type of callout.`, fix);
  }
}
