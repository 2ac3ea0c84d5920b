import type { Heading, Nodes, PhrasingContent, Root, RootContent, Table, Text } from 'mdast';
import type { Placement, Wikilink } from '../../campaign/dialect/nodes.ts';
import { diceAlone } from './annotate.ts';
import { splitParagraph } from '../../campaign/dialect/text.ts';
import { printedAnchor } from '../links/anchors.ts';
import { plainElements, type FirstMention, type MentionFinder } from '../mentions/autolinks.ts';
import { isWrapped, linesIn, withLineBreaks } from './line-breaks.ts';
import type { Calculators } from './calculators.ts';
import { entryAddress, isCurrent, type Entry } from '../entry.ts';
import { anchorOf, momentWithin, treeOf, type Excerpt, type Inclusions } from './inclusions.ts';
import { obtain } from '../../base/lazy.ts';
import type { Translate } from '../../language/wording.ts';
import type { Moment } from '../pages/moment.ts';
import type { References } from '../links/references.ts';
import { reprint } from '../reprint.ts';

/** What `compose` needs from the rest of the edition. */
export interface Composer {
  references: References;
  inclusions: Inclusions;
  calculators: Calculators;
  findMentions: MentionFinder;
  breaksLines: boolean;
  annotate(text: string): PhrasingContent[];
  publishRoll(table: Table, from: Entry): Table['roll'];
  t: Translate;
}

/**
 * Where a node stands, which limits what it may become. Only a paragraph's own children may be embeds, text in a
 * heading gets no dice, tips or automatic links, and a link holds no other link.
 */
type Surroundings = 'paragraph' | 'prose' | 'heading' | 'link';

/**
 * Makes the published tree of an entry's text, or of the part of it in `tree`: links are resolved, rules and embeds
 * put in, and dice, abbreviations and names marked. Faults in these were reported earlier, and are left out here.
 */
export function compose(
  entry: Entry,
  moment: Moment,
  composer: Composer,
  tree: Root = entry.reading.tree,
): Root {
  const { references, inclusions, calculators, annotate } = composer;
  const breaksLines = composer.breaksLines && /\.md$/i.test(entry.source.file);
  const names = new Map<Nodes, FirstMention[]>();
  for (const first of composer.findMentions(entry, tree).mentions)
    if (first.span) obtain(names, first.node, () => []).push(first);
  const footnotes: RootContent[] = [];
  const prefixes = new Map<string, number>();
  let depth = 1;

  const prose = (node: Text): PhrasingContent[] => {
    const nodes: PhrasingContent[] = [];
    let taken = 0;
    for (const { page, span: { start, end } = { start: 0, end: 0 } } of names.get(node) ?? []) {
      const children: Text[] = [{ type: 'text', value: node.value.slice(start, end) }];
      nodes.push(...annotate(node.value.slice(taken, start)), {
        type: 'link',
        url: page.address,
        page,
        automatic: true,
        children,
      });
      taken = end;
    }
    return nodes.concat(annotate(node.value.slice(taken)));
  };

  /** Another text's blocks, with headings from depth `top`, and the unique prefix that their anchors were given. */
  const composeExcerpt = (excerpt: Excerpt, wanted: string, top: number): [string, RootContent[]] => {
    const count = (prefixes.get(wanted) ?? 0) + 1;
    prefixes.set(wanted, count);
    const prefix = count === 1 ? wanted : `${wanted}--${count}`;
    const text = compose(excerpt.entry, momentWithin(excerpt.entry, moment), composer, treeOf(excerpt));
    const { children } = reprint(text, { prefix, depth: top });
    footnotes.push(...children.filter(({ type }) => type === 'footnoteDefinition'));
    return [prefix, children.filter(({ type }) => type !== 'footnoteDefinition')];
  };

  const include = (node: Placement | Wikilink): RootContent | undefined => {
    const found = inclusions.of(node, entry, moment);
    if (!found || 'calculator' in found) return found && { type: 'calculator', published: found };
    const { page, version } = found.entry;
    if (node.type === 'wikilink' || !version) {
      const address = entryAddress(found.entry) + (found.part ? `#${anchorOf(found.part)}` : '');
      return {
        type: 'embed',
        page,
        address,
        children: composeExcerpt(found, `from-${page.id}`, depth + 1)[1],
      };
    }
    const [id, children] = composeExcerpt(found, printedAnchor(page.id), depth + 2);
    const title: Text = { type: 'text', value: version.title };
    const heading: Heading = {
      type: 'heading',
      id,
      depth: Math.min(6, depth + 1) as Heading['depth'],
      children: [title],
    };
    const gist = annotate(version.change ?? (isCurrent(found.entry) ? page.description : ''));
    return { type: 'printedRule', version, gist, children: [heading, ...children] };
  };

  const all = (nodes: readonly RootContent[], around: Surroundings): RootContent[] => {
    const made: RootContent[] = [];
    for (const node of nodes) {
      const result = one(node, around);
      if (Array.isArray(result)) for (const each of result) made.push(each);
      else if (result) made.push(result);
    }
    return made;
  };

  const one = (node: RootContent, around: Surroundings): RootContent | RootContent[] | undefined => {
    switch (node.type) {
      case 'text':
        if (node.isWording) return composer.annotate(composer.t(node.value));
        return around === 'heading' || around === 'link' ? node : prose(node);
      case 'wikilink':
      case 'image':
      case 'link': {
        const embed = node.type === 'wikilink' && node.embed && around === 'paragraph' && include(node);
        if (embed) return embed;
        const words = node.type === 'link' ? (all(node.children, 'link') as PhrasingContent[]) : undefined;
        const made = references.publish(node, entry, words);
        return around === 'link'
          ? made.flatMap((each) => (each.type === 'link' ? each.children : each))
          : made;
      }
      case 'paragraph': {
        const blocks = splitParagraph(all(node.children, 'paragraph'), ({ type }) => type === 'embed');
        if (node.part && blocks[0]?.type === 'paragraph') blocks[0].part = node.part;
        if (breaksLines && !isWrapped(linesIn(node)))
          for (const block of blocks)
            if (block.type === 'paragraph') block.children = withLineBreaks(block.children);
        if (node.id && blocks[0]) blocks[0].id = node.id;
        return blocks;
      }
      case 'table': {
        if (!node.roll) break;
        // The dice in its header are the table's, and don't roll by themselves.
        const [head, ...rows] = node.children;
        const table = { ...node, children: [...all([head!], 'heading'), ...all(rows, 'prose')] } as Table;
        return { ...table, roll: composer.publishRoll(table, entry) };
      }
      case 'placement':
        return include(node);
      case 'calculatorBlock': {
        const published = calculators.ofBlock(node, entry, moment);
        return published && { type: 'calculator', published };
      }
      case 'mapBlock':
        return references.map(node, entry);
    }
    if (!('children' in node)) return node;
    const dice = node.type === 'tableCell' && diceAlone(node);
    if (dice) return { ...node, children: [dice] };
    if (node.type === 'heading') depth = node.depth;
    const isPlain = node.type === 'heading' || (node.type === 'element' && plainElements.includes(node.tag));
    const within =
      around === 'link' ? around : isPlain ? 'heading' : around === 'paragraph' ? 'prose' : around;
    return { ...node, children: all(node.children, within) } as RootContent;
  };

  const children = all(tree.children, 'prose');
  return { type: 'root', children: children.concat(footnotes) };
}
