import type { Nodes } from 'mdast';
import { once } from '../../base/lazy.ts';
import { walk } from '../../campaign/dialect/text.ts';
import type { EditionContext, Entry } from '../entry.ts';
import { isPicture } from '../media/file-types.ts';
import { diceOf, isPart, pinTarget, targetOf, type Linking } from './linking.ts';
import type { Links } from './links.ts';
import type { Target } from './page-targets.ts';

export interface FileReference {
  node: Linking;
  entry: Entry;
  file: string;
}

/** All that is within a secret which no player will ever get. */
function nodesForGmAlone(tree: Nodes): Set<Nodes> {
  const found = new Set<Nodes>();
  walk(tree, (node) => {
    if (node.type !== 'secret' || node.until || node.for || node.yours) return true;
    walk(node, (inner) => void found.add(inner));
    return false;
  });
  return found;
}

/** Reports each link, picture and map that is faulty, and gives those of the rest that lead to a file. */
export function checkReferences(context: EditionContext, links: Links, entries: Entry[]): FileReference[] {
  const wanted: FileReference[] = [];
  for (const entry of entries) {
    const inSecrets = once(() => nodesForGmAlone(entry.reading.tree));
    const check = (target: Target | undefined, at: number | undefined, report = context.report): void => {
      if (target?.kind === 'broken') report(entry.reading.placeAt(at), target.message, target.fix);
    };
    for (const node of entry.reading.references) {
      if (node.type === 'placement') continue;
      const target = targetOf(links, node, entry);
      if (node.type === 'wikilink' && node.isOptional) {
        if (context.audience === 'gm' && !isPart(target)) {
          const message = `There is no table at "${node.name}${node.heading}", so this roll is left out.`;
          context.warn(
            entry.reading.placeAt(node.at),
            message,
            `Correct the page's name, or put ${node.heading} under the table.`,
          );
        }
        continue;
      }
      if (diceOf(node, target)) continue;
      if (target.kind === 'broken' && target.isFineInSecret && inSecrets().has(node)) continue;
      check(target, node.at, node.isInStatblock ? context.warn : context.report);
      if (node.type === 'mapBlock') {
        for (const pin of node.pins) check(pinTarget(links, pin, entry), pin.at);
        if (target.kind !== 'broken' && (target.kind !== 'file' || !isPicture(target.file))) {
          const message = `A map needs a picture from the content folder, and "${node.src}" isn't one.`;
          context.report(entry.reading.placeAt(node.at), message, 'Put the picture beside this page.');
          continue;
        }
      }
      if (
        node.isPortrait &&
        ['file', 'page', 'withheld'].includes(target.kind) &&
        !(target.kind === 'file' && isPicture(target.file))
      ) {
        const fix = 'Give the name of a picture in the content folder, such as odo.jpg.';
        context.report(entry.reading.placeAt(node.at), '"image" must be a picture.', fix);
        continue;
      }
      if (target.kind === 'file') wanted.push({ node, entry, file: target.file });
    }
  }
  return wanted;
}
