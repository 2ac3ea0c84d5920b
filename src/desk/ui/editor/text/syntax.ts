import { markdown } from '@codemirror/lang-markdown';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { GFM, type Line, type MarkdownConfig } from '@lezer/markdown';
import { statblockFence } from '../../../../campaign/dialect/statblock/yaml.ts';
import { bracketed } from '../../../../campaign/dialect/spans.ts';

const footnote = new RegExp(String.raw`^\^\[${bracketed}\]`);

const isTagLine = ({ text, pos }: Line): boolean => /^<\/?[A-Za-z][^<>]*>\s*$/.test(text.slice(pos));

const highlight = { resolve: 'Highlight', mark: 'HighlightMark' };

/** Where the dialect differs from GitHub's Markdown: wikilinks, highlights, inline footnotes, and tags whose contents are still Markdown. */
const dialect: MarkdownConfig = {
  remove: ['HTMLBlock', 'IndentedCode'],
  defineNodes: ['Wikilink', 'Highlight', 'HighlightMark', 'Footnote', { name: 'TagLine', block: true }],
  parseInline: [
    {
      name: 'Highlight',
      parse(context, next, at) {
        if (next !== 61 || context.char(at + 1) !== 61) return -1;
        const [before, after] = [context.slice(at - 1, at), context.slice(at + 2, at + 3)];
        const opens = /[^\s=]/.test(after) && !/[\p{LC}\d=]/u.test(before);
        return context.addDelimiter(highlight, at, at + 2, opens, /\S/.test(before) && after !== '=');
      },
    },
    {
      name: 'Footnote',
      parse(context, next, at) {
        const [note] =
          (next === 94 && footnote.exec(context.slice(at, Math.min(context.end, at + 2000)))) || [];
        return note ? context.addElement(context.elt('Footnote', at, at + note.length)) : -1;
      },
    },
    {
      name: 'Wikilink',
      before: 'Link',
      parse(context, next, at) {
        if (next !== 91 && next !== 33) return -1;
        const [link] = /^!?\[\[[^[\]\n]+\]\]/.exec(context.slice(at, Math.min(context.end, at + 400))) ?? [];
        return link ? context.addElement(context.elt('Wikilink', at, at + link.length)) : -1;
      },
    },
  ],
  parseBlock: [
    {
      name: 'TagLine',
      endLeaf: (_, line) => isTagLine(line),
      parse(context, line) {
        if (!isTagLine(line)) return false;
        const { lineStart } = context;
        context.addElement(context.elt('TagLine', lineStart + line.pos, lineStart + line.text.length));
        context.nextLine();
        return true;
      },
    },
  ],
};

export const language = markdown({ extensions: [GFM, dialect], completeHTMLTags: false, addKeymap: false });

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

/** The innermost node with such a name that holds or touches a position. */
export function nodeAt(state: EditorState, at: number, name: RegExp): SyntaxNode | undefined {
  for (const side of [-1, 1] as const) {
    let node: SyntaxNode | null = syntaxTree(state).resolve(at, side);
    for (; node; node = node.parent) if (name.test(node.name)) return node;
  }
  return undefined;
}

export function isInCode(state: EditorState, at = state.selection.main.head): boolean {
  const code = nodeAt(state, at, /^(FencedCode|InlineCode)$/);
  return !!code && code.from < at && at < code.to;
}

/** Whether links and dice mean nothing here. In a stat block they do, though it is typed like code. */
export function isVerbatim(state: EditorState, at = state.selection.main.head): boolean {
  const info = nodeAt(state, at, /^FencedCode$/)?.getChild('CodeInfo');
  return isInCode(state, at) && !(info && statblockFence.test(state.sliceDoc(info.from, info.to)));
}

/** The marks that start a line: those of quotes, then one of a heading or list item. */
export const lineMarks = /^((?:\s*> ?)*\s*)(#{1,6} +|[-*+] +(?:\[[ xX]\] +)?|\d+[.)] +)?/;
