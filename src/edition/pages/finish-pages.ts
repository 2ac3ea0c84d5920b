import type { Root, Table } from 'mdast';
import { compose, type Composer } from '../bodies/compose.ts';
import { rulebookReprint, tableReprint, withReprints } from '../bodies/reprints.ts';
import { findDepartments, withEmptyNoted, withUnplacedRules } from '../bodies/departments.ts';
import { isCurrent, type EditionContext, type Entry } from '../entry.ts';
import { momentWithin, sectionOf } from '../bodies/inclusions.ts';
import { defineLazy, obtain, once } from '../../base/lazy.ts';
import type { Links } from '../links/links.ts';
import { gatherMentions, type ShownText } from '../mentions/mentions.ts';
import type { Body, Issue, ScreenTable, Page, PlainPage, Rule, Section } from '../model.ts';
import { factsOf, portraitOf } from './facts.ts';
import { momentOf, type Moment } from './moment.ts';
import { withFootnotes } from '../reprint.ts';
import { excerpt } from '../text.ts';
import { screenTables } from '../views/screen.ts';

/** Gives each page what comes of its text, and returns the bodies and today's named tables. */
export function finishPages(
  pages: Page[],
  context: EditionContext,
  links: Links,
  composer: Composer,
): { bodies: Body[]; tables: ScreenTable[] } {
  const { departments } = context.campaign.config;
  const { inclusions, calculators } = composer;
  const bodies: Body[] = [];
  const tables: ScreenTable[] = [];
  const texts = new Map<Body, ShownText>();
  const mentions = once(() =>
    gatherMentions(
      pages.map(({ body }) => texts.get(body)!),
      composer,
      links,
    ),
  );
  const pins = once(() => gatherPins(pages.map(context.entryOf), composer));

  const bodyOf = (key: string, entry: Entry, moment: Moment, tree: Root = entry.reading.tree): Body => {
    inclusions.check({ entry }, moment);
    bodies.push(defineLazy({ key } as Body, { tree: () => compose(entry, moment, composer, tree) }));
    texts.set(bodies.at(-1)!, { entry, tree, moment });
    return bodies.at(-1)!;
  };

  const finishIssue = (issue: Issue, entry: Entry): void => {
    const moment = momentWithin(entry, 'today');
    const placed = new Set(
      entry.reading.references.map((node) => {
        const found = node.type === 'placement' ? inclusions.of(node, entry, moment) : undefined;
        return found && 'entry' in found ? found.entry.version : undefined;
      }),
    );
    const unplaced = issue.rules.filter((version) => !placed.has(version));
    const tree = withUnplacedRules(
      entry.reading.tree,
      unplaced.map(({ rule }) => rule.id),
      departments,
      issue.t,
    );
    const parts = findDepartments(tree, departments);
    issue.body = bodyOf(`issue-${issue.id}`, entry, moment, withEmptyNoted(tree, parts, issue.t));

    const section = ({ department, heading }: Pick<Section, 'department' | 'heading'>): Section =>
      defineLazy({ department } as Section, {
        heading: () =>
          (sectionOf(issue.body.tree, heading.id)[0] as Section['heading'] | undefined) ?? heading,
        tree: () => withFootnotes(sectionOf(issue.body.tree, heading.id).slice(1), issue.body.tree),
      });
    defineLazy(issue, {
      sections: () => withReprints(issue, parts.filter(({ empty }) => !empty).map(section)),
    });
  };

  const finishRule = (rule: Rule, current: Entry): void => {
    rule.body = bodyOf(`rule-${rule.id}`, current, 'today');
    rule.inRulebook = rulebookReprint(rule);
    rule.calculators = calculators.ofEntry(current, 'today');
    for (const version of rule.versions) {
      const [entry, moment] = [context.entryOf(version), momentOf(version)];
      const then = calculators.ofEntry(entry, moment);
      const borrows = entry.reading.references.some(
        (node) => node.type === 'placement' || ('embed' in node && node.embed),
      );
      const sameToday = isCurrent(entry) && !borrows && then.every((each) => each.current);
      version.body = sameToday ? rule.body : bodyOf(`rule-${rule.id}--${version.id}`, entry, moment);
      defineLazy(version, { calculators: () => then });
    }
  };

  for (const page of pages) {
    const entry = context.entryOf(page);
    defineLazy(page, {
      description: () => page.summary ?? excerpt(entry.reading.tree, (link) => links.label(link, entry)),
      facts: () => factsOf(entry, links),
      image: () => portraitOf(entry, composer.references),
      mentions: () => mentions().get(page) ?? [],
    });
    const named = (page.repealed ? [] : screenTables(entry)).map(({ table, ...facts }) =>
      defineLazy(facts as ScreenTable, {
        table: () =>
          compose(entry, 'today', composer, { type: 'root', children: [table] }).children[0] as Table,
      }),
    );
    for (const table of named) table.body = tableReprint(table);
    tables.push(...named);
    if (page.kind === 'issue') finishIssue(page, entry);
    else if (page.kind === 'rule') finishRule(Object.assign(page, { tables: named }), entry);
    else {
      page.body = bodyOf(`${page.kind}-${page.id}`, entry, 'today');
      defineLazy(page, { pins: () => pins().get(page.address) ?? [] });
    }
  }
  return { bodies, tables };
}

/** The pins that lead to each address from other pages. */
function gatherPins(entries: Entry[], { references }: Composer): Map<string, PlainPage['pins']> {
  const pins = new Map<string, PlainPage['pins']>();
  for (const entry of entries) {
    for (const node of entry.reading.references) {
      const map = node.type === 'mapBlock' ? references.map(node, entry) : undefined;
      for (const pin of map?.pins ?? []) {
        const address = pin.address?.split('#')[0];
        if (!map || !address || address === entry.page.address) continue;
        obtain(pins, address, () => []).push({
          page: entry.page,
          address: `${entry.page.address}#${map.id}`,
          asset: map.asset,
          alt: map.alt,
          pin,
        });
      }
    }
  }
  return pins;
}
