import type { Nodes, PhrasingContent, RootContent } from 'mdast';
import { markOn } from '../../campaign/dialect/marks.ts';
import type { SecretMark } from '../../campaign/dialect/nodes.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import { splitAt } from '../../campaign/facts/fact.ts';
import { isInfobox } from '../../campaign/facts/infobox.ts';
import type { Entry } from '../entry.ts';
import type { Links } from '../links/links.ts';
import type { References } from '../links/references.ts';
import type { Fact, Portrait } from '../model.ts';

/** Visits what a text's own infoboxes hold, with the mark of the secret that it is within. */
function visitInfoboxes(
  nodes: RootContent[],
  visit: (node: Nodes, secret?: SecretMark) => void,
  secret?: SecretMark,
  inBox = false,
): void {
  for (const node of nodes) {
    if (inBox) visit(node, secret);
    if (node.type === 'secret' || isInfobox(node) || (inBox && node.type === 'paragraph'))
      visitInfoboxes(
        node.children as RootContent[],
        visit,
        node.type === 'secret' ? markOn(node) : secret,
        inBox || isInfobox(node),
      );
  }
}

/** The facts of a page's infoboxes, in words. */
export function factsOf(entry: Entry, links: Links): Fact[] {
  const facts: Fact[] = [];
  const inWords = (children: PhrasingContent[]): string =>
    plainText({ type: 'paragraph', children }, (link) => links.label(link, entry));
  const markWithin = (children: PhrasingContent[]): SecretMark | undefined => {
    let found: SecretMark | undefined;
    walk(
      { type: 'paragraph', children },
      (node) => void (node.type === 'secret' && (found ??= markOn(node))),
    );
    return found;
  };
  visitInfoboxes(entry.reading.tree.children, (node, secret) => {
    const [name, ...rest] = node.type === 'paragraph' ? node.children : [];
    if (name?.type !== 'strong' || name.role !== 'name') return;
    const values = splitAt(rest, (each) => each.type === 'text' && each.separates === true)
      .map(inWords)
      .filter(Boolean);
    const mark = secret ?? markWithin([name, ...rest]);
    if (values.length > 0)
      facts.push({ name: inWords(name.children.slice(0, -1)), values, ...(mark && { secret: mark }) });
  });
  return facts;
}

/** The first picture in a page's infoboxes. */
export function portraitOf(entry: Entry, references: References): Portrait | undefined {
  let found: Portrait | undefined;
  visitInfoboxes(entry.reading.tree.children, (node, secret) => {
    const [image] =
      !found && (node.type === 'image' || node.type === 'wikilink') ? references.publish(node, entry) : [];
    if (image?.type === 'image')
      found = {
        src: image.asset?.thumbnail?.address ?? image.url,
        asset: image.asset,
        ...(secret && { secret }),
      };
  });
  return found;
}
