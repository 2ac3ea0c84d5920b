import type { Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { defineLazy } from '../../base/lazy.ts';
import type { Body, Edition, Issue, Page, ScreenTable, Recap, Rule, Section } from '../model.ts';
import { reprint, withFootnotes } from '../reprint.ts';
import { condense } from '../views/condense.ts';

function body(key: string, tree: () => Root, of?: Pick<Page, 'body'>): Body {
  return defineLazy({ key } as Body, { tree, from: () => of?.body });
}

export function rulebookReprint(rule: Rule): Body {
  return body(
    `rulebook/${rule.id}`,
    () => reprint(condense(rule.body.tree), { prefix: `${rule.id}_`, depth: 4 }),
    rule,
  );
}

export function tableReprint(named: ScreenTable): Body {
  return body(
    `table/${named.name}`,
    () => reprint(withFootnotes([named.table], named.page.body.tree), { prefix: `_${named.name}`, depth: 3 }),
    named.page,
  );
}

/** Gives each section its `body`. Sections that one page shows together get different prefixes for their anchors. */
export function withReprints(issue: Issue, sections: Section[]): Section[] {
  const counts = new Map<string, number>();
  for (const [index, section] of sections.entries()) {
    const page = section.department.recap ? '' : section.department.id;
    const count = (counts.get(page) ?? 0) + 1;
    counts.set(page, count);
    section.body = body(
      `section/${issue.id}/${index}`,
      () => reprint(condense(section.tree), { prefix: `${issue.id}_${count}`, depth: 3 }),
      issue,
    );
  }
  return sections;
}

/** How many characters of a recap the front page shows, give or take the rest of a paragraph. */
const recapLength = 700;

function openingOf(tree: Root): Root {
  const children: RootContent[] = [];
  let length = 0;
  for (const node of tree.children) {
    const isNote = node.type === 'footnoteDefinition';
    if (isNote || length < recapLength) children.push(node);
    // A heading never ends the opening.
    if (!isNote && node.type !== 'heading') length += toString(node).length;
  }
  return { type: 'root', children };
}

/** Where the party left off: the recap of the latest issue, or else of the nearest one before it. */
export function lastRecap(latest: Issue | undefined): Recap | undefined {
  for (let issue = latest; issue; issue = issue.previous) {
    const section = issue.sections.find(({ department }) => department.recap);
    if (!section) continue;
    return {
      issue,
      title: toString(section.heading),
      address: `${issue.address}#${section.heading.id}`,
      opening: body('recap', () => reprint(openingOf(section.tree), { prefix: 'recap', depth: 4 })),
    };
  }
  return undefined;
}

/** The texts that the site shows away from their own pages. */
export function allReprints({ issues, rules, tables, recap }: Edition): Body[] {
  return [
    ...issues.flatMap(({ sections }) => sections.map((section) => section.body)),
    ...rules.flatMap((rule) => (rule.repealed ? [] : rule.inRulebook)),
    ...tables.map((table) => table.body),
    ...(recap ? [recap.opening] : []),
  ];
}
