import type { Blockquote, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { didYouMean } from '../../base/problems.ts';
import { meansHidden } from './leftovers.ts';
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

/** The type in a quote's `[!type]`, in lower case. Obsidian's styling after a `|` is dropped, if that is all it is. */
export function calloutKind(node: Nodes): string | undefined {
  const typed = node.type === 'blockquote' ? head.exec(firstText(node))?.[1]?.toLowerCase() : undefined;
  const [kind, ...styling] = typed?.split(/\s*\|\s*/) ?? [];
  return styling.flatMap((each) => each.split(' ')).some(meansHidden) ? typed : kind;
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
    if (word && meansHidden(word)) {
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
    if (
      title.length + body.length === 0 ||
      !/^($|#{1,6} |<[/!]|<secret|%%|\{)/i.test(next.slice(margin.length))
    ) {
      const fix = 'Start each of its lines with ">", and leave an empty line after the last.';
      reader.report(at, 'The text after this secret callout is outside it, and would be published.', fix);
    }
  } else if (!calloutKinds.includes(kind)) {
    const otherwise =
      'Use [!secret] to hide it, or [!note], [!example], [!ruling] or [!editor] to publish it.';
    const fix =
      /^\p{L}{4,}$/u.test(kind) && !meansHidden(kind) ? didYouMean(kind, calloutKinds, otherwise) : otherwise;
    reader.report(at, `"${reader.tokens.restore(kind)}" is not a type of callout.`, fix);
  } else if (
    /\]\S? +(secret|(for (the )?)?[gd]m([’']s eyes)?[ -]only)\W*$/i.test(
      firstText(quote).split('\n')[0] ?? '',
    )
  ) {
    const fix = `Write [!secret] in place of [!${kind}], or give it another title.`;
    reader.report(at, "This callout's title says that it is secret, but it would be published.", fix);
  }
}
