import type { Nodes, Root, RootContent } from 'mdast';
import type { Placement, Wikilink } from '../../campaign/dialect/nodes.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import type { Fault } from '../../base/problems.ts';
import { findAnchor } from '../links/anchors.ts';
import type { Calculators } from './calculators.ts';
import type { EditionContext, Entry } from '../entry.ts';
import type { Links } from '../links/links.ts';
import type { PublishedCalculator } from '../model.ts';
import { momentKey, versionAt, type Moment } from '../pages/moment.ts';
import type { Names } from '../links/names.ts';
import { withFootnotes } from '../reprint.ts';

/** A text, or a part of it, that another page shows. */
export interface Excerpt {
  entry: Entry;
  /** A heading, which stands for its section, or a named block. */
  part?: RootContent;
}

export interface Inclusions {
  /** What a `<Rule>`, `<Calculator>` or `![[page]]` shows. Nothing, if it is faulty or is a picture. */
  of(node: Placement | Wikilink, from: Entry, moment: Moment): Excerpt | PublishedCalculator | undefined;
  /** Reports every inclusion under a text that can't be made, runs in a circle or grows too large. */
  check(excerpt: Excerpt, moment: Moment): void;
}

const limits = { depth: 20, megabytes: 10 };
/** About how many characters of HTML surround an embed. */
const markupLength = 200;

/** The blocks from a heading up to the next one of its rank. */
export function sectionOf(tree: Root, headingId: string | undefined): RootContent[] {
  let section: RootContent[] = [];
  walk(tree, (node) => {
    if (!('children' in node) || node.type === 'paragraph' || node.type === 'table' || section.length > 0)
      return false;
    const siblings = node.children as RootContent[];
    const start = siblings.findIndex((child) => child.type === 'heading' && child.id === headingId);
    const heading = siblings[start];
    if (heading?.type !== 'heading') return true;
    const ends = (child: RootContent, index: number): boolean =>
      index > start &&
      (child.type === 'footnoteDefinition' || (child.type === 'heading' && child.depth <= heading.depth));
    const end = siblings.findIndex(ends);
    section = siblings.slice(start, end < 0 ? undefined : end);
    return false;
  });
  return section;
}

/** What an excerpt shows, with its footnotes. */
export function treeOf({ entry, part }: Excerpt): Root {
  const { tree } = entry.reading;
  return part ? withFootnotes(part.type === 'heading' ? sectionOf(tree, part.id) : [part], tree) : tree;
}

/** The anchor in its own page at which a part starts. */
export function anchorOf(part: RootContent): string | undefined {
  return part.id ?? (part.type === 'list' ? part.children[0]?.id : undefined);
}

export function inclusionResolver(
  context: EditionContext,
  names: Names,
  links: Links,
  calculators: Calculators,
): Inclusions {
  const refused = new Set<Nodes>();

  const rule = ({ name }: Placement, moment: Moment): Excerpt | Fault => {
    const found = names.find(name, 'rule');
    if (!('source' in found)) return found;
    const page = context.entries.get(found.source)?.page;
    if (page?.kind !== 'rule') {
      const message = `The rule "${name}" is withheld (${context.withheld.get(found.source)}), but this text is published.`;
      return { message, fix: 'Publish the rule, or put <Secret> … </Secret> around this.' };
    }
    const version = versionAt(page, moment);
    if (version) return { entry: context.entryOf(version) };
    const message = `The rule "${name}" first came out in a later issue.`;
    return { message, fix: `Link to it with [[rules/${page.id}]], or correct its "issue".` };
  };

  const embed = (link: Wikilink, from: Entry, moment: Moment): Excerpt | Fault | undefined => {
    const target = links.ofWikilink(link, from);
    if (target.kind === 'withheld') {
      const message = `This embeds "${link.name || link.heading}", where the page, heading or block is withheld.`;
      return { message, fix: 'Publish that, or put <Secret> … </Secret> around this.' };
    }
    if (target.kind !== 'page') return undefined;
    if (target.url.includes('#') && !target.part) {
      return {
        message: `"${link.heading}" is not one of that page's own headings or blocks.`,
        fix: 'Link to it, without the "!".',
      };
    }
    const { page } = target.entry;
    const then = page.kind === 'rule' && link.name ? versionAt(page, moment) : undefined;
    const entry = then ? context.entryOf(then) : target.entry;
    const part = link.heading ? findAnchor(entry.reading, link.heading)?.part : undefined;
    return part || !target.part ? { entry, part } : { entry: target.entry, part: target.part };
  };

  const resolve = (
    node: Placement | Wikilink,
    from: Entry,
    moment: Moment,
  ): ReturnType<Inclusions['of']> | Fault => {
    if (node.type === 'wikilink') return embed(node, from, moment);
    if (node.what === 'rule') return rule(node, moment);
    const found = calculators.named(node.name, moment);
    return found && 'unavailable' in found ? found.unavailable : found;
  };

  /** About how many characters each excerpt comes to with all that it embeds, or `open` while that is being added up. */
  const sizes = new Map<string, number | 'open'>();
  const measure = (excerpt: Excerpt, moment: Moment, depth: number): number | 'open' => {
    const { entry, part } = excerpt;
    const key = `${entry.source.file}#${part ? anchorOf(part) : ''}${momentKey(moment)}`;
    const known = sizes.get(key);
    if (known !== undefined) return known;
    sizes.set(key, 'open');
    if (depth > 0) calculators.ofEntry(entry, moment);

    let size = part ? plainText(treeOf(excerpt)).length + markupLength : entry.source.text.length;
    for (const node of inclusionsIn(excerpt)) {
      const refuse = ({ message, fix }: Fault): void => {
        refused.add(node);
        context.report(entry.reading.placeAt(node.at), message, fix);
      };
      const found = resolve(node, entry, moment);
      if (found && 'message' in found) refuse(found);
      if (!found || !('entry' in found)) continue;
      const added =
        depth < limits.depth ? measure(found, momentWithin(found.entry, moment), depth + 1) : Infinity;
      const fix = 'Make this one a link.';
      if (added === 'open')
        refuse({
          message: `This goes round in a circle: "${found.entry.page.title}" would hold itself.`,
          fix,
        });
      else if (size + added <= limits.megabytes * 2 ** 20) size += added;
      else
        refuse({
          message: `Embeds go at most ${limits.depth} deep, and add at most ${limits.megabytes} MB to a page.`,
          fix,
        });
    }
    sizes.set(key, size);
    return size;
  };

  return {
    of(node, from, moment) {
      const found = refused.has(node) ? undefined : resolve(node, from, moment);
      return found && 'message' in found ? undefined : found;
    },
    check: (excerpt, moment) => void measure(excerpt, moment, 0),
  };
}

/** An issue's text shows rules as that issue knew them, wherever it is shown. */
export function momentWithin({ page }: Entry, around: Moment): Moment {
  return page.kind === 'issue' ? { issue: page } : around;
}

function inclusionsIn(excerpt: Excerpt): (Placement | Wikilink)[] {
  const isInclusion = (node: Nodes): node is Placement | Wikilink =>
    node.type === 'placement' || (node.type === 'wikilink' && node.embed);
  if (!excerpt.part) return excerpt.entry.reading.references.filter(isInclusion);
  const found: (Placement | Wikilink)[] = [];
  walk(treeOf(excerpt), (node) => void (isInclusion(node) && found.push(node)));
  return found;
}
