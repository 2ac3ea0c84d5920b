import { didYouMean, type Fault } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { translator } from '../language/translator.ts';
import { findLoreKind, loreKinds } from '../campaign/lore-kinds.ts';
import type { SourcePage } from '../campaign/page.ts';
import type { EditionContext } from './entry.ts';
import type { Names } from './links/names.ts';
import type { Destination, Edition, KindList } from './model.ts';
import { sectionIn, sections } from './sections.ts';
import { departmentsOf } from './views/departments.ts';

/** What an item of `menu` names, and what that comes to in an edition. */
interface MenuItem {
  page?: SourcePage;
  find(edition: Edition): Destination[];
}

/** A kind is marked as withheld for the GM while all its pages are. */
export function kindDestination({ address, title, pages }: KindList): Destination {
  return { address, title, withheld: pages.every((page) => page.withheld) ? pages[0]!.withheld : undefined };
}

/** A section comes first, then a page of the campaign's own, a kind, a department, and any other page. */
export function findMenuItem(
  typed: string,
  { campaign, entries }: EditionContext,
  names: Names,
): MenuItem | Fault {
  const { config } = campaign;
  const name = typed.replace(/^\[\[|\]\]$|^\/|\/$/g, '');
  const id = slug(name) === 'home' && !('source' in names.find(name, 'page')) ? 'front' : slug(name);
  const section = Object.keys(sections).find((each) => each === id);
  if (section) return { find: (edition) => sectionIn(edition, section) };

  const toPage = (page: SourcePage): MenuItem => ({
    page,
    find() {
      const { address, title, withheld } = entries.get(page)?.page ?? {};
      return address && title ? [{ address, title, withheld }] : [];
    },
  });
  const own = names.find(name, 'page');
  if ('source' in own) return toPage(own.source);

  const kind = findLoreKind(config, name.replace(/^(?:lore\/)?kinds\//i, ''));
  if (kind) return { find: ({ kinds }) => kinds.filter((each) => each.id === kind.id).map(kindDestination) };

  const titled = Object.keys(sections).find((each) => slug(sections[each]!.title(translator(config))) === id);
  if (titled) return { find: (edition) => sectionIn(edition, titled) };

  const department = config.departments.find((each) => each.id === id || slug(each.title) === id);
  if (department)
    return { find: (edition) => departmentsOf(edition).filter((each) => each.id === department.id) };

  const found = names.find(name);
  if ('source' in found) return toPage(found.source);
  // Every menu has Search already.
  if (id === 'search') return { find: () => [] };
  if (/\bhttps?:/i.test(typed)) {
    const fix = 'Put the link in the announcement, or in a page such as content/pages/links.md.';
    return { message: `The menu leads only to this site's own pages, and not to "${typed}".`, fix };
  }
  if (!found.message.startsWith('There is no')) return found;
  const ids = [
    ...campaign.pages.flatMap((page) => (page.kind === 'page' ? page.id : [])),
    ...Object.keys(sections),
    ...loreKinds(config).map((each) => each.id),
  ];
  const otherwise = `Write content/pages/${id || 'about'}.md, or use one of ${ids.slice(0, 40).join(', ')}.`;
  return {
    message: `The menu has "${typed}", which is no page, kind or section.`,
    fix: didYouMean(name, ids, otherwise),
  };
}

/** Checks the setting `menu`, and gives a way to find what it comes to once the edition is whole. */
export function menuFinder(context: EditionContext, names: Names): (edition: Edition) => Destination[] {
  const { config, placeOfSetting } = context.campaign;
  const items = config.menu.flatMap((typed, index): MenuItem[] => {
    const item = findMenuItem(typed, context, names);
    if ('find' in item) return [item];
    context.report(placeOfSetting(['menu', index]), item.message, item.fix);
    return [];
  });
  return (edition) => [
    ...new Map(items.flatMap(({ find }) => find(edition)).map((each) => [each.address, each])).values(),
  ];
}
