import { addressOf } from '../base/address.ts';
import { kinds, listedKinds } from '../base/kinds.ts';
import * as routes from '../base/routes.ts';
import type { Translate } from '../language/wording.ts';
import type { Destination, Edition } from './model.ts';
import { hasContent, type RouteName } from './site-map.ts';

interface Section {
  route: RouteName;
  title(t: Translate): string;
}

/** The site's own sections, by the ids that `menu` knows them by. Each is its address too, but for the front page. */
export const sections = {
  front: { route: 'front', title: (t) => t('Front page') },
  issues: { route: 'issues', title: (t) => t('Issues') },
  rules: { route: 'rules', title: (t) => t('Rules') },
  calculators: { route: 'calculators', title: (t) => t('Calculators') },
  chronicle: { route: 'chronicle', title: (t) => t('Chronicle') },
  departments: { route: 'departments', title: (t) => t('Departments') },
  glossary: { route: 'glossary', title: (t) => t('Glossary') },
  archive: { route: 'archive', title: (t) => t('Downloads and mirrors') },
  character: { route: 'character', title: (t) => t('Your character') },
  screen: { route: 'screen', title: (t) => t('GM’s screen') },
  tracker: { route: 'tracker', title: (t) => t('Turn tracker') },
  ...Object.fromEntries(
    listedKinds.map((kind) => [
      kinds[kind].folder,
      { route: 'plainList', title: (t: Translate) => t(kinds[kind].title) },
    ]),
  ),
} as Record<string, Section>;

/** A section, unless this edition has nothing in it. */
export function sectionIn(edition: Edition, id: string): Destination[] {
  const { route, title } = sections[id]!;
  const parts = { folder: id };
  return hasContent(route, edition, parts)
    ? [{ address: addressOf<string>(routes[route], parts), title: title(edition.t) }]
    : [];
}
