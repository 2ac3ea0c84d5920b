import { obtain } from '../base/lazy.ts';
import type { Address, Edition } from '../edition/model.ts';
import { chronicleOf } from '../edition/views/chronicle.ts';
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

function offer(when: unknown, address: Address, title: string): Destination[] {
  return when ? [{ address, title }] : [];
}

function findNavigation(edition: Edition): Navigation {
  const { config, rules, lore, calculators, tables } = edition;
  const extras = [
    ...offer(lore.length, '/lore/', 'Lore'),
    ...offer(chronicleOf(edition).length, '/chronicle/', 'Chronicle'),
  ];
  const reading = [
    ...offer(true, '/', 'Front page'),
    ...extras,
    ...offer(Object.keys(config.glossary).length, '/glossary/', 'Glossary'),
    ...offer(true, '/archive/', 'Downloads and mirrors'),
  ];
  const playing = [
    ...offer(calculators.length, '/character/', 'Your character'),
    ...offer(tables.length, '/screen/', 'GM’s screen'),
    ...offer(config.tracker, '/tracker/', 'Turn tracker'),
  ];
  return {
    bar: [
      ...offer(true, '/issues/', 'Issues'),
      ...offer(rules.length, '/rules/', 'Rules'),
      ...offer(calculators.length, '/calculators/', 'Calculators'),
    ],
    extras,
    menu: [
      { title: 'Read', destinations: reading },
      { title: 'At the table', destinations: playing },
      {
        title: 'Departments',
        destinations: departmentsOf(edition),
      },
    ].filter(({ destinations }) => destinations.length > 0),
  };
}

const known = new WeakMap<Edition, Navigation>();

/** The parts of the site that this campaign has something in. Every page asks, so it is found once. */
export function navigation(edition: Edition): Navigation {
  return obtain(known, edition, () => findNavigation(edition));
}
