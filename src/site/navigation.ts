import { isAtTop, kinds, listedKinds } from '../base/kinds.ts';
import { memoize } from '../base/lazy.ts';
import { kindDestination } from '../edition/menu.ts';
import type { Destination, Edition } from '../edition/model.ts';
import { sectionIn } from '../edition/sections.ts';
import { departmentsOf } from '../edition/views/departments.ts';

interface Navigation {
  /** Always in view. */
  bar: Destination[];
  /** Beside the bar where there is room. They are in the menu too. */
  extras: Destination[];
  /** Behind "More", in titled groups. */
  menu: { title: string; destinations: Destination[] }[];
}

/** How many fit beside Search and More on a phone. */
const inBar = 3;
/** How many letters wide they can be there, with a title of several words on two lines. */
const lettersOnPhone = 26;
/** About how many letters fit on the narrowest wide screen, with those that each link's margins take. */
const [lettersOnDesk, margin] = [62, 4];

/** Every page carries the menu, so it can't grow with the site. */
const mostPages = 30;

/** The parts of the site that this campaign has something in. Every page asks, so it is found once. */
export const navigation = memoize((edition: Edition): Navigation => {
  const { t } = edition;
  const offer = (...ids: string[]): Destination[] => ids.flatMap((id) => sectionIn(edition, id));
  const main = offer('issues', 'rules', 'calculators', ...listedKinds.map((kind) => kinds[kind].folder));
  const ownKinds = edition.kinds.filter(({ isOwn }) => isOwn).map(kindDestination);
  const ownPages = edition.plainPages.filter(({ kind }) => isAtTop(kind)).slice(0, mostPages);
  const first =
    edition.menu.length > 0 ? edition.menu : [...main, ...ownKinds, ...offer('chronicle'), ...ownPages];

  let width = 0;
  const bar = first.slice(0, inBar).filter(({ title }, index) => {
    width += Math.max(title.length / 2, ...title.split(' ').map(({ length }) => length));
    return width <= lettersOnPhone || index === 0;
  });
  let letters = 0;
  const shown = first.filter(
    ({ title }, index) => (letters += title.length + margin) <= lettersOnDesk || index < bar.length,
  );

  const offered = new Set(bar.map(({ address }) => address));
  const group = (title: string, all: Destination[]): Navigation['menu'] => {
    const destinations = all.filter(({ address }) => !offered.has(address) && offered.add(address));
    return destinations.length > 0 ? [{ title, destinations }] : [];
  };
  return {
    bar,
    extras: shown.slice(bar.length),
    menu: [
      ...group(t('Read'), [
        ...offer('front'),
        ...edition.menu,
        ...main,
        ...ownPages,
        ...offer('chronicle', 'glossary', 'archive'),
      ]),
      ...group(t('Lore'), edition.kinds.length > 1 ? edition.kinds.map(kindDestination) : ownKinds),
      ...group(t('At the table'), offer('character', 'screen', 'tracker')),
      ...group(t('Departments'), departmentsOf(edition)),
    ],
  };
});
