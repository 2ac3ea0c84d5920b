import type { Heading, List, RootContent } from 'mdast';
import type { Byline, Callout, Handout, MapNode, PrintedRule, Statblock } from '../../edition/nodes.ts';
import { isPhrasing } from '../../edition/text.ts';
import { notesOn } from '../../edition/views/rule-notes.ts';
import { t } from '../../language/browser.ts';
import { calloutTitles } from '../../language/callout-titles.ts';
import { calculatorAddress } from '../addresses.ts';
import { placeOnMap } from '../issue.ts';
import { framed } from './frame.ts';
import { inline, oneLine, phrase, picture, secretLabel } from './inline.ts';
import type { References } from './references.ts';
import { tableLines } from './table.ts';
import { cut, hang, spaced, widest, wrap } from './wrap.ts';

/** A department's heading, between two rules. */
export function banner(title: string, width: number, credit: string[] = []): string[] {
  return ['-'.repeat(width), ...wrap(title.toUpperCase(), width), ...credit, '='.repeat(width)];
}

function heading(node: Heading, width: number, references: References, byline?: Byline): string[] {
  const title = inline(node, references);
  const credit = byline ? blockLines(byline, width, references) : [];
  if (node.depth <= 2) return ['', ...banner(title, width, credit)];
  const lines = wrap(node.depth === 3 ? title.toUpperCase() : title, width);
  return [...lines, (node.depth <= 4 ? '-' : '.').repeat(widest(lines)), ...credit];
}

function list(node: List, width: number, references: References): string[] {
  const start = node.start ?? 1;
  const digits = String(start + node.children.length - 1).length;
  const items = node.children.map((item, index) => {
    const bullet = node.ordered ? `${String(start + index).padStart(digits)}. ` : '* ';
    const box = typeof item.checked === 'boolean' ? `[${item.checked ? 'x' : ' '}] ` : '';
    return hang(bullet + box, width, (room) => {
      const blocks = eachBlock(item.children, room, references);
      return item.spread ? spaced(blocks) : blocks.flat();
    });
  });
  return node.spread ? spaced(items) : items.flat();
}

/** A callout, headed by its kind, which on the site is shown by colour. */
function callout(
  { kind, children: [title, ...rest] }: Callout,
  width: number,
  references: References,
): string[] {
  const words = title ? phrase(title, references) : '';
  if (!words) return lines(rest, width, references);
  const name = t(calloutTitles.get(kind) ?? kind.replace(/^./, (first) => first.toUpperCase()));
  const label =
    kind === 'infobox' || words.toLowerCase().includes(name.toLowerCase()) ? words : `${name}: ${words}`;
  return [...wrap(label.toUpperCase(), width), ...lines(rest, width, references)];
}

function handout({ children }: Handout, width: number, references: References): string[] {
  const titles = children.filter(({ type }) => type === 'calloutTitle');
  const title = titles.map((each) => phrase(each, references)).join(': ');
  return spaced([wrap(title.toUpperCase(), width), lines(children.slice(titles.length), width, references)]);
}

/** Its lines stand close, as in a book. Each of its sections starts with a gap. */
function statblock({ children }: Statblock, width: number, references: References): string[] {
  return children.flatMap((node, index) => {
    if (node.type !== 'paragraph') return blockLines(node, width, references);
    if (node.part === 'name' || node.part === 'section') {
      const title = wrap(
        inline(node, references)
          .replace(/^\*|\*$/g, '')
          .toUpperCase(),
        width,
      );
      return node.part === 'section' && index > 0 ? ['', ...title] : title;
    }
    const [first = '', ...rest] = wrap(inline(node, references), width - 2);
    return [node.part === 'detail' ? `  ${first}` : first, ...rest.map((line) => `  ${line}`)];
  });
}

function printedRule({ version, children }: PrintedRule, width: number, references: References): string[] {
  const { standing, credit, change, warning } = notesOn(version);
  const title = eachBlock(children.slice(0, 1), width, references).flat();
  const notes = [
    `(${standing}${credit}. ${t('See the rulebook')}${references.link(version.rule.address)}.)`,
    change,
    warning && `** ${warning}. **`,
  ].flatMap((note) => (note ? wrap(oneLine(note), width) : []));
  return spaced([[...title, ...notes], ...eachBlock(children.slice(1), width, references)]);
}

function map({ asset, alt, pins }: MapNode, width: number, references: References): string[] {
  const caption = wrap(picture(t('Map'), alt, asset.picture?.largest ?? asset.address, references), width);
  const places = pins.flatMap((pin) => {
    const place = `${oneLine(pin.label)}${pin.address ? references.link(pin.address) : ''}`;
    return hang('* ', width, (room) => wrap(`${place} ${placeOnMap(pin, t)}`, room));
  });
  return [...caption, ...places];
}

function blockLines(node: RootContent, width: number, references: References): string[] {
  const within = (room: number): string[] =>
    'children' in node ? lines(node.children, room, references) : [];
  switch (node.type) {
    case 'paragraph':
      return wrap(inline(node, references), width);
    case 'list':
      return list(node, width, references);
    case 'table': {
      const rows = node.children.map((row) => row.children.map((cell) => inline(cell, references)));
      return hang('  ', width, (room) => tableLines(rows, node.align ?? [], room));
    }
    case 'code':
      return hang('    ', width, (room) => code(node.value, room));
    case 'blockquote':
      return hang('> ', width, within, '> ');
    case 'callout':
      return hang('| ', width, (room) => callout(node, room, references), '| ');
    case 'handout':
      return framed(width, (room) => handout(node, room, references));
    case 'statblock':
      return framed(width, (room) => statblock(node, room, references));
    case 'byline':
      return hang('  -- ', width, (room) => wrap(inline(node, references), room));
    case 'thematicBreak':
      return [`${' '.repeat(Math.floor((width - 9) / 2))}*   *   *`];
    case 'printedRule':
      return printedRule(node, width, references);
    case 'embed':
      return spaced([
        within(width),
        wrap(
          `(${t('From {source}', { source: oneLine(node.page.title) + references.link(node.address) })})`,
          width,
        ),
      ]);
    case 'calculator': {
      const number = references.link(calculatorAddress(node.published, references.issue));
      return wrap(
        `[${t('Calculator: {title}', { title: oneLine(node.published.calculator.title) })}]${number}`,
        width,
      );
    }
    case 'map':
      return map(node, width, references);
    case 'element':
      if (!node.component) return within(width);
      if (node.children.length > 0) return hang('| ', width, within, '| ');
      return wrap(`[${t('More on the site')}]${references.link(references.issue.address)}`, width);
    case 'secret':
      if (!node.yours && !node.for) return hang('SECRET| ', width, within, 'SECRET| ');
      return hang('| ', width, (room) => [...wrap(`[${secretLabel(node)}]`, room), ...within(room)], '| ');
    case 'footnoteDefinition':
      return [];
    default:
      return within(width);
  }
}

function eachBlock(nodes: RootContent[], width: number, references: References): string[][] {
  const blocks: string[][] = [];
  let words = '';
  for (const [index, node] of nodes.entries()) {
    const [previous, next] = [nodes[index - 1], nodes[index + 1]];
    if (isPhrasing(node)) {
      words += phrase(node, references);
      if (next && isPhrasing(next)) continue;
      if (words.trim()) blocks.push(wrap(words, width));
      words = '';
    } else if (node.type === 'heading') {
      blocks.push(heading(node, width, references, next?.type === 'byline' ? next : undefined));
    } else if (node.type !== 'byline' || previous?.type !== 'heading') {
      blocks.push(blockLines(node, width, references));
    }
  }
  return blocks;
}

/** Blocks as lines of at most `width` columns. Footnotes are left for the end of the issue. */
export function lines(nodes: RootContent[], width: number, references: References): string[] {
  return spaced(eachBlock(nodes, width, references));
}

/** Code line for line. Where most lines are too long it is a diagram, and is cut into strips that keep its shape. */
function code(text: string, width: number): string[] {
  const lines = text.split('\n').map((line) => cut(oneLine(line.replaceAll('\t', '    ')), width));
  const long = lines.filter((pieces) => pieces.length > 1);
  if (long.length < 2 || 2 * long.length < lines.length) return lines.flat();
  const strips: string[][] = [];
  for (const [row, pieces] of lines.entries()) {
    for (const [strip, piece] of pieces.entries()) (strips[strip] ??= [])[row] = piece;
  }
  return strips.flatMap((strip, index) => [
    ...(index > 0 ? ['', `(${t('further right')})`] : []),
    ...Array.from(strip, (piece) => piece ?? ''),
  ]);
}
