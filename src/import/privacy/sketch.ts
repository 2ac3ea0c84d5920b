import type { Nodes, Parents, RootContent } from 'mdast';
import type { Range } from '../../campaign/dialect/signs/scan.ts';
import { isPhrasing } from '../../edition/text.ts';
import { rangeMarkOf } from '../../language/privacy/index.ts';
import type { Format } from '../manuscript.ts';
import { lineOf } from '../tree.ts';

/** A tree as Markdown with nothing escaped, in which the page reader can look for signs of privacy. */
export interface Sketch {
  text: string;
  /** Where each piece of text, picture, comment and the like stands in it. */
  places: Map<Nodes, Range>;
}

const commentStart = /%%+|<\/?public>|(?:<|&lt;) ?! ?[-–—]|\{\s{0,40}\/(?:\\?\*|_)/gi;
const emphasis: Record<string, string> = { strong: '**', emphasis: '*' };

/** Text of the same length in which nothing starts a comment, or vouches for what follows. */
function printed(text: string): string {
  return text.replace(commentStart, (typed) => '·'.repeat(typed.length));
}

/** Footnotes are left out, since each belongs where it is used and not where it stands. */
export function sketchOf(root: Parents, format: Format): Sketch {
  const places = new Map<Nodes, Range>();
  let text = '';
  // In plain text, "--- END GM ONLY ---" has been taken for a heading, like the line that starts the range.
  const markOf = (node: Nodes): string | undefined => {
    const mark = node.type === 'heading' ? rangeMarkOf(lineOf(node)) : undefined;
    return mark?.verdict === 'plain' ? mark.edge : undefined;
  };
  const headingsMarkRanges = root.children.some((block) => markOf(block) === 'end');

  const put = (node: Nodes, typed: string): void => {
    places.set(node, { start: text.length, end: (text += typed).length });
  };
  const writeAll = (nodes: RootContent[], margin: string, inCell = false): void => {
    for (const [at, node] of nodes.filter(({ type }) => type !== 'footnoteDefinition').entries()) {
      const isNextLine =
        /^(?:listItem|tableRow)$/.test(node.type) || (node.type === 'paragraph' && node.data?.attached);
      if (at > 0 && !isPhrasing(node)) text += `${isNextLine ? '' : `\n${margin}`}\n${margin}`;
      if (node.type === 'paragraph') text += ' '.repeat(Math.min(node.data?.indent ?? 0, 8));
      write(node, margin, inCell);
    }
  };
  const write = (node: RootContent, margin: string, inCell: boolean): void => {
    const around = (before: string, after = '', inner = margin): void => {
      text += before;
      writeAll((node as Parents).children, inner, inCell);
      text += after;
    };
    switch (node.type) {
      case 'text':
        // Markdown's comments are gone by now, so any mark of one that is left was escaped.
        return put(
          node,
          (format === 'markdown'
            ? printed(node.value)
            : node.value.replace(/%{3,}|<\/?public>/gi, printed)
          ).replace(/(?<!\|)\|(?!\|)/g, '¦'),
        );
      case 'html':
        return put(
          node,
          `<!--${node.data?.isOurs ? 'x' : node.value.slice(0, 200).replace(/[\n<>|]|--/g, ' ')}${node.value.includes('::') ? '\n' : ' '}-->`,
        );
      case 'secret': {
        const filler =
          node.children.length === 1 && node.children[0]?.type === 'heading'
            ? '#'.repeat(node.children[0].depth) + ' x'
            : 'x';
        return put(
          node,
          node.data?.wasCallout
            ? `> [!secret]${node.children.length > 0 ? ' x' : ''}`
            : `<Secret>${filler}</Secret>`,
        );
      }
      case 'code':
        return put(
          node,
          `\`\`\`${node.lang ?? ''}\n${printed(node.value).replaceAll('```', '')}\n\`\`\``.replaceAll(
            '\n',
            `\n${margin}`,
          ),
        );
      case 'inlineCode':
        return put(node, `\`${printed(node.value)}\``);
      case 'image':
        return put(node, `![${printed(node.alt ?? '')}](x)`);
      case 'wikilink':
        return put(node, `[[${printed(node.words ?? node.name)}]]`);
      case 'footnoteReference':
        return put(node, '[^x]');
      case 'thematicBreak':
        return put(node, '***');
      case 'break':
        return void (text += inCell ? '<br>' : `\n${margin}`);
      case 'link':
        return around('[', '](x)');
      case 'heading':
        return around(headingsMarkRanges && markOf(node) ? '// ' : `${'#'.repeat(node.depth)} `);
      case 'listItem':
        return around('- ', '', `${margin}  `);
      case 'blockquote':
        return around('> ', '', `${margin}> `);
      case 'callout':
        return around('> [!note] ', '', `${margin}> `);
      case 'table':
        for (const [at, { children: cells }] of node.children.entries()) {
          text +=
            at === 0 ? '|' : `${at === 1 ? `\n${margin}|${'-|'.repeat(cells.length)}` : ''}\n${margin}|`;
          for (const cell of cells) {
            text += ' ';
            writeAll(cell.children, margin, true);
            text += ' |';
          }
        }
        return;
      default:
        if (node.type === 'element' && node.tag === 'details') around('> [!note] ', '', `${margin}> `);
        else if ('children' in node) around(emphasis[node.type] ?? '', emphasis[node.type]);
    }
  };
  writeAll(root.children, '');
  return { text, places };
}
