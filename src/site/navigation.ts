import { kinds, listedKinds } from '../base/kinds.ts';
import * as routes from '../base/routes.ts';
import { addressOf } from '../base/address.ts';
import { memoize } from '../base/lazy.ts';
import type { Address, Edition } from '../edition/model.ts';
import { hasContent, type RouteName } from '../edition/site-map.ts';
import { departmentsOf } from '../edition/views/departments.ts';

export interface Destination {
  address: Address;
  title: string;
}

interface Navigation {
  /** Always in view. */
  bar: Destination[];
  /** Beside the bar where there is room. They are in the menu too. */
  extras: Destination[];
  /** Behind "More", in titled groups. */
  menu: { title: string; destinations: Destination[] }[];
}

/** The parts of the site that this campaign has something in. Every page asks, so it is found once. */
export const navigation = memoize((edition: Edition): Navigation => {
  const { t } = edition;
  const offer = (name: RouteName, title: string, parts = {}): Destination[] =>
    hasContent(name, edition, parts) ? [{ address: addressOf<string>(routes[name], parts), title }] : [];
  const extras = [
    ...listedKinds.flatMap((kind) =>
      offer('plainList', t(kinds[kind].title), { folder: kinds[kind].folder }),
    ),
    ...offer('chronicle', t('Chronicle')),
  ];
  const reading = [
    ...offer('front', t('Front page')),
    ...extras,
    ...offer('glossary', t('Glossary')),
    ...offer('archive', t('Downloads and mirrors')),
  ];
  const playing = [
    ...offer('character', t('Your character')),
    ...offer('screen', t('GM’s screen')),
    ...offer('tracker', t('Turn tracker')),
  ];
  return {
    bar: [
      { address: routes.issues, title: t('Issues') },
      ...offer('rules', t('Rules')),
      ...offer('calculators', t('Calculators')),
    ],
    extras,
    menu: [
      { title: t('Read'), destinations: reading },
      { title: t('At the table'), destinations: playing },
      { title: t('Departments'), destinations: departmentsOf(edition) },
    ].filter(({ destinations }) => destinations.length > 0),
  };
});
