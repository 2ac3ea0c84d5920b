import type { Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Address, Issue } from '../../edition/model.ts';
import { reprint } from '../../edition/reprint.ts';

export interface Recap {
  issue: Issue;
  title: string;
  address: Address;
  /** Its opening blocks, with headings from depth 4. */
  opening: Root;
}

const longEnough = 700;

function openingOf(tree: Root): Root {
  const children: RootContent[] = [];
  let length = 0;
  for (const node of tree.children) {
    const isNote = node.type === 'footnoteDefinition';
    if (isNote || length < longEnough) children.push(node);
    // A heading never ends the opening.
    if (!isNote && node.type !== 'heading') length += toString(node).length;
  }
  return { type: 'root', children };
}

/** Where the party left off: the recap of this issue, or else of the nearest one before it. */
export function lastRecap(latest: Issue): Recap | undefined {
  for (let issue: Issue | undefined = latest; issue; issue = issue.previous) {
    const section = issue.sections.find(({ department }) => department.recap);
    if (!section) continue;
    return {
      issue,
      title: toString(section.heading),
      address: `${issue.address}#${section.heading.id}`,
      opening: reprint(openingOf(section.tree), { prefix: 'recap', depth: 4 }),
    };
  }
  return undefined;
}
