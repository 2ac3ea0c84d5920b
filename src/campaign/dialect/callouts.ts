import type { Blockquote, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { didYouMean } from '../../base/problems.ts';
import { calloutTitles } from '../../language/callout-titles.ts';
import { isAddressingWord, judgeMarkName } from '../../language/privacy/index.ts';
import { handoutKinds } from './handouts.ts';
import type { Reader } from './reader.ts';
import { trimPhrasing } from './text.ts';

export const calloutKinds = [...calloutTitles.keys(), 'infobox', ...handoutKinds.keys()];

/** Callouts that themes and plug-ins add for layout or for reading aloud, and the type of ours that is nearest to each. */
const themesKinds: [RegExp, string][] = [
  [/^(?:wiki|metadata|statblocks?|stats|profile|kith|timeline|checks)$/, 'info'],
  [
    /^(?:read[- ]?aloud|recite|boxed|descriptive|narration|flavou?r|handout|vorlese(?:n|text)|zitat|citation|cita|citazione)$/,
    'quote',
  ],
  [/^(?:beispiel|exemple|ejemplo|esempio)$/, 'example'],
  [/^(?:warnung|achtung|avertissement|advertencia|avviso)$/, 'warning'],
  [
    /^(?:aside|sidebar|blank(?:-container)?|cards?|caption|(?:multi-)?columns?|col(?:-md)?|grid|gallery|table)$/,
    'note',
  ],
];

/** Nothing for a type that may be the GM's own mark for what players shouldn't read, such as `[!plot]`. */
export function nearestKind(type: string): string | undefined {
  return calloutKinds.includes(type) ? type : themesKinds.find(([types]) => types.test(type))?.[1];
}

export const calloutHead = /^\[\s*!\s*([^\]\n]*?)\s*\][+-]?[^\S\n]*/;

function firstText(quote: Blockquote): string {
  const [first] = quote.children;
  const [words] = first?.type === 'paragraph' ? first.children : [];
  return words?.type === 'text' ? words.value : '';
}

/** The type in a quote's `[!type]`, in lower case. Obsidian's styling after a `|` is dropped, if that is all it is. */
export function calloutKind(node: Nodes): string | undefined {
  const typed =
    node.type === 'blockquote' ? calloutHead.exec(firstText(node))?.[1]?.toLowerCase() : undefined;
  const [kind, ...styling] = typed?.split(/\s*\|\s*/) ?? [];
  const isStyling = (each: string): boolean =>
    !isAddressingWord(each) && !/^until\b/.test(each) && !each.split(' ').some(mayHide);
  return styling.every(isStyling) ? kind : typed;
}

function mayHide(name: string): boolean {
  return judgeMarkName(name) !== 'innocent';
}

/** The parser's callout as its title and the rest, both still in the parser's nodes. */
export function splitCallout(quote: Blockquote): { title: PhrasingContent[]; body: RootContent[] } {
  const [first, ...rest] = quote.children as [Paragraph, ...RootContent[]];
  const title: PhrasingContent[] = [];
  const after: PhrasingContent[] = [];
  let inTitle = true;
  for (const [index, node] of first.children.entries()) {
    if (inTitle && node.type === 'text') {
      const [line = '', ...lines] = (index === 0 ? node.value.replace(calloutHead, '') : node.value).split(
        '\n',
      );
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

/** Reports a callout of a type that we don't have. One that is plainly for the GM has been cut out already. */
export function checkCallout(quote: Blockquote, reader: Reader): void {
  const kind = calloutKind(quote);
  if (kind === undefined || nearestKind(kind)) return;
  const otherwise = kind.split('|').some(isAddressingWord)
    ? 'To keep it for some readers, write their names as in [!secret|for Anna, Bo]. "for" stays English.'
    : 'Use [!secret] to hide it, or [!note], [!example], [!ruling] or [!editor] to publish it.';
  const fix =
    /^\p{L}{4,}$/u.test(kind) && !mayHide(kind) ? didYouMean(kind, calloutKinds, otherwise) : otherwise;
  reader.report(reader.start(quote), `"${reader.tokens.restore(kind)}" is not a type of callout.`, fix);
}
