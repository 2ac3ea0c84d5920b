import type { Nodes, Root, Text } from 'mdast';
import { kinds } from '../../base/kinds.ts';
import type { Placement, Wikilink } from '../../campaign/dialect/nodes.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { isInfobox } from '../../campaign/facts/infobox.ts';
import { isCurrent, type EditionContext, type Entry } from '../entry.ts';
import { obtain } from '../../base/lazy.ts';
import { withOtherArticles, withoutArticle, type Noun } from '../../language/inflection.ts';
import { languageOf } from '../../language/translator.ts';
import type { Links } from '../links/links.ts';
import type { Page } from '../model.ts';
import { nameFinder, type Name } from './name-finder.ts';

/** The first place in a section that leads to a page: a link that the GM wrote, or a name in `node`'s text. */
export interface FirstMention {
  page: Page;
  node: Nodes;
  span?: { start: number; end: number };
  /** The paragraph, row or heading that it is in, and the anchor of its section. */
  block: Nodes;
  anchor?: string;
  /** Whether that block is, or holds, a passage for this reader. */
  yours: boolean;
}

interface Findings {
  mentions: FirstMention[];
  /** Where the text shows another, with the anchor of the section that it does so in. */
  inclusions: { node: Placement | Wikilink; anchor?: string; yours: boolean }[];
}

/** Finds, section by section, the first mention of each other page in `tree`, which is all or part of an entry. */
export type MentionFinder = (entry: Entry, tree: Root) => Findings;

/** The tags whose text stays as it is: no name in them links itself, and they hold no dice or terms. */
export const plainElements = ['summary', 'code', 'kbd'];

/** A topic may be anything, and the plural of a short word is often another: Reis and Reise. English seldom capitalises one. */
function nounOf(page: Page, name: string, language: string): Noun {
  const group = ('group' in page && page.group?.id) || 'topic';
  if (group === 'person') return 'person';
  return group === 'place' || (group === 'topic' && (name.length < 5 || language === 'en'))
    ? 'proper'
    : 'common';
}

/**
 * The names by which a page links itself. Lore uses any that has a capital, where the text has it too. A rule or
 * issue needs two words as well, as "Vision" starts too many sentences. `autolink` overrules all that.
 */
function namesOf({ page, source }: Entry, language: string): Name[] {
  const { autolink } = source.fields;
  if (autolink === false || page.withheld === 'secret' || page.repealed) return [];
  const isDistinctive = (name: string): boolean => {
    const bare = withoutArticle(name, language).replace(/^an? /i, '');
    return (
      bare.length > (/^[\p{sc=Han}\p{sc=Hangul}]/u.test(bare) ? 1 : 2) &&
      /\p{Lu}|\p{sc=Georgian}|^[^\p{Ll}]*\p{Lo}/u.test(bare) &&
      (kinds[page.kind].linksByOneWord || /\S\s+\S/.test(bare))
    );
  };
  return [page.title, ...page.aliases]
    .filter((name) => autolink || isDistinctive(name))
    .flatMap((name) => withOtherArticles(name, language))
    .map((name) => ({
      name,
      page: page.address,
      anyCase: autolink === true,
      noun: nounOf(page, name, language),
    }));
}

/** The nodes that are within a reader's passage, or hold one. */
function touchingYours(tree: Root): Set<Nodes> {
  const found = new Set<Nodes>();
  const visit = (node: Nodes, isWithin: boolean): boolean => {
    const isYours = isWithin || (node.type === 'secret' && node.yours === true);
    const children: Nodes[] = 'children' in node ? node.children : [];
    if (children.filter((child) => visit(child, isYours)).length > 0 || isYours) found.add(node);
    return found.has(node);
  };
  visit(tree, false);
  return found;
}

export function mentionFinder(context: EditionContext, links: Links): MentionFinder {
  const current = [...context.entries.values()].filter(isCurrent);
  const pages = new Map(current.map(({ page }) => [page.address, page]));
  const language = languageOf(context.campaign.config.lang);
  const findNames = nameFinder(
    current.flatMap((entry) => namesOf(entry, language)),
    language,
  );

  const find = (entry: Entry, tree: Root): Findings => {
    const found: Findings = { mentions: [], inclusions: [] };
    const seen = new Set<Page>();
    const yours = entry.reading.hasMarks ? touchingYours(tree) : new Set<Nodes>();
    let block: Nodes = tree;
    let anchor: string | undefined;
    let linksItself = true;
    let header: Nodes | undefined;

    const note = (page: Page | undefined, node: Nodes, span?: FirstMention['span']): void => {
      if (!page || page === entry.page || seen.has(page)) return;
      if (linksItself) seen.add(page);
      found.mentions.push({ page, node, span, block, anchor, yours: yours.has(block) });
    };
    const readText = (text: Text): void => {
      for (const span of findNames(text)) note(pages.get(span.page ?? ''), text, span);
    };

    walk(tree, (node) => {
      // An infobox stands beside the text, which has links of its own.
      if (node === tree.children[1] && isInfobox(tree.children[0])) seen.clear();
      if (
        node.type === 'strong' &&
        node.role === 'name' &&
        node.children.every(({ type }) => type === 'text')
      )
        return false;
      if (node.type === 'text' && linksItself && !node.isWording) readText(node);
      else if (node.type === 'table') header = node.children[0];
      else if (node.type === 'placement') found.inclusions.push({ node, anchor, yours: yours.has(node) });
      else if (node.type === 'link' || node.type === 'wikilink') {
        const target = node.type === 'link' ? links.ofUrl(node.url, entry) : links.ofWikilink(node, entry);
        if (target.kind === 'page') note(target.entry.page, node);
        return false;
      } else if (['paragraph', 'tableRow', 'heading', 'calloutTitle', 'byline'].includes(node.type)) {
        block = node;
        linksItself = node.type === 'paragraph' || (node.type === 'tableRow' && node !== header);
        for (const child of node.type === 'paragraph' ? node.children : [])
          if (child.type === 'wikilink' && child.embed)
            found.inclusions.push({ node: child, anchor, yours: yours.has(node) });
        if (node.type === 'heading') {
          anchor = node.id;
          seen.clear();
        }
      }
      return node.type !== 'element' || !plainElements.includes(node.tag);
    });
    return found;
  };

  const known = new WeakMap<Root, Findings>();
  return (entry, tree) => obtain(known, tree, () => find(entry, tree));
}
