import { syntaxTree } from '@codemirror/language';
import type { Range } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { diceInProse, readDice } from '../../../../formula/dice-notation.ts';
import { readTerms } from '../../../../campaign/dialect/secret-terms.ts';
import { markLabel } from '../../../../edition/withheld.ts';
import { t } from '../../../../language/browser.ts';
import { label } from './label.ts';
import { isVerbatim, type SyntaxNode } from './syntax.ts';

const spanStyles: Record<string, string> = {
  StrongEmphasis: 'md-bold',
  Emphasis: 'md-italic',
  Strikethrough: 'md-struck',
  Highlight: 'md-highlight',
  InlineCode: 'md-code',
  TableHeader: 'md-bold',
  TableDelimiter: 'md-mark',
  HorizontalRule: 'md-mark',
  CodeInfo: 'md-mark',
};

const secretTag = /^<(\/?)secret((?: (?:for|until)="[^"]+"){0,2})>\s*$/i;
const ownTag = /^<(\/?)(Rule|Calculator|Table|Byline|Public)(?: \w+="([^"]+)")?(?: \/)?>\s*$/;

/** Styles the text in view. Marks such as `**` show only while the cursor is at them. */
export function decorate({
  state,
  viewport,
  hasFocus,
}: Pick<EditorView, 'state' | 'viewport' | 'hasFocus'>): DecorationSet {
  const found: Range<Decoration>[] = [];
  const { doc, selection } = state;
  const { head } = selection.main;
  const isAt = ({ from, to }: { from: number; to: number }): boolean =>
    hasFocus && from <= head && head <= to;
  const span = (from: number, to: number, style: string): void => {
    if (from < to) found.push(Decoration.mark({ class: style }).range(from, to));
  };
  const marks = (from: number, to: number, isShown: boolean, instead = Decoration.replace({})): void => {
    if (isShown || to > doc.lineAt(from).to) span(from, to, 'md-mark');
    else if (from < to) found.push(instead.range(from, to));
  };
  const lines = ({ from, to }: SyntaxNode, style: string): void => {
    for (let at = Math.max(from, viewport.from); at <= Math.min(to, viewport.to); at = doc.lineAt(at).to + 1)
      found.push(Decoration.line({ class: style }).range(doc.lineAt(at).from));
  };
  const pastSpace = (at: number): number => at + Number(doc.sliceString(at, at + 1) === ' ');

  function enter(node: SyntaxNode): boolean | void {
    const { name, from, to } = node;
    const text = (): string => doc.sliceString(from, Math.min(to, from + 500));
    if (spanStyles[name]) span(from, to, spanStyles[name]);
    else if (/Heading\d$/.test(name)) lines(node, `md-heading md-h${name.at(-1)}`);
    else if (name === 'FencedCode') lines(node, 'md-fence');
    else if (name === 'Table') lines(node, 'md-table');
    else if (name === 'Escape') marks(from, from + 1, isAt(node));
    else if (/^(Emphasis|Strikethrough|Highlight|Code)Mark$/.test(name))
      marks(from, to, isAt(node.parent!) || node.parent!.name === 'FencedCode');
    else if (name === 'HeaderMark')
      marks(from, pastSpace(to), isAt(doc.lineAt(from)) || from !== node.parent!.from);
    else if (name === 'QuoteMark') marks(from, pastSpace(to), isAt({ from, to }));
    else if (name === 'ListMark') {
      found.push(Decoration.line({ class: 'md-item' }).range(doc.lineAt(from).from));
      if (to - from === 1) marks(from, to, isAt(node), label('•', 'md-bullet'));
      else span(from, to, 'md-bullet');
    } else if (name === 'Blockquote') {
      const [start, quote = '', kind] = /^(> ?)\[!([^\]\n]+)\]/.exec(text()) ?? [];
      lines(node, kind ? 'md-quote md-callout' : 'md-quote');
      if (!start || !kind) return;
      const [open, close] = [from + quote.length, from + start.length];
      marks(open, close, isAt({ from: open, to: close }), label(kind, 'md-kind'));
      span(close, doc.lineAt(from).to, 'md-bold');
    } else if (name === 'Footnote') {
      span(from + 2, to - 1, 'md-caption');
      marks(from, from + 2, isAt(node), label('Footnote', 'md-chip'));
      marks(to - 1, to, isAt(node));
    } else if (name === 'Wikilink') {
      // A picture's width is no name for it.
      const [start = '', embed] = /^(!?)\[\[(?:[^|]*\|(?![\dx]+\]))?/.exec(text()) ?? [];
      span(from, to, 'md-link');
      marks(from, from + start.length, isAt(node), embed ? label('Shows', 'md-chip') : undefined);
      marks(to - 2, to, isAt(node));
    } else if (name === 'Link' || name === 'Image') {
      const [open, close] = node.getChildren('LinkMark');
      if (!open || !close || !node.getChild('URL')) return;
      span(open.to, close.from, name === 'Link' ? 'md-link' : 'md-caption');
      marks(from, open.to, isAt(node), name === 'Image' ? label('Picture', 'md-chip') : undefined);
      marks(close.from, to, isAt(node));
    } else if (name === 'URL' && !/Link|Image/.test(node.parent!.name)) span(from, to, 'md-link');
    else if (name === 'HTMLTag' || name === 'TagLine') {
      const [isSecret, closing, terms = ''] = secretTag.exec(text()) ?? [];
      const words = closing
        ? 'End'
        : markLabel(
            readTerms(terms, () => {}),
            t,
          );
      const [, slash, tag, value] = ownTag.exec(text()) ?? [];
      const isOpen = isAt({ from: from + 1, to: to - 1 });
      if (isSecret) marks(from, to, isOpen, label(words, 'md-chip md-seal'));
      else if (tag)
        marks(from, to, isOpen, label(slash ? 'End' : value ? `${tag}: ${value}` : tag, 'md-chip md-note'));
      else span(from, to, 'md-tag');
    }
  }

  syntaxTree(state).iterate({ ...viewport, enter: ({ node }) => enter(node) });
  for (const { 0: dice, index } of doc.sliceString(viewport.from, viewport.to).matchAll(diceInProse)) {
    const from = viewport.from + index;
    if (readDice(dice) && !isVerbatim(state, from)) span(from, from + dice.length, 'md-dice');
  }
  return Decoration.set(found, true);
}

export const styling = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ docChanged, viewportChanged, selectionSet, focusChanged, startState, state }: ViewUpdate) {
      const isParsed = syntaxTree(startState) !== syntaxTree(state);
      if (docChanged || viewportChanged || selectionSet || focusChanged || isParsed)
        this.decorations = decorate(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
