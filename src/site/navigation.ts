import type { Address, Edition } from '../edition/model.ts';

export interface Destination {
  address: Address;
  title: string;
}

export interface Navigation {
  /** Always in view. */
  bar: Destination[];
  /** Behind "More", in titled groups. */
  menu: { title: string; destinations: Destination[] }[];
}

function offer(when: unknown, address: Address, title: string): Destination[] {
  return when ? [{ address, title }] : [];
}

function findNavigation({ config, issues, rules, lore, calculators, tables }: Edition): Navigation {
  const filled = new Set(issues.flatMap((issue) => issue.sections.map((section) => section.department.id)));
  const departments = config.departments.filter(({ id }) => filled.has(id));
  const hasRecaps = departments.some(({ recap }) => recap);
  const reading = [
    ...offer(true, '/', 'Front page'),
    ...offer(lore.length, '/lore/', 'Lore'),
    ...offer(hasRecaps, '/chronicle/', 'Chronicle'),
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
    menu: [
      { title: 'Read', destinations: reading },
      { title: 'At the table', destinations: playing },
      {
        title: 'Departments',
        destinations: departments.map(({ id, title }) => ({ address: `/departments/${id}/`, title })),
      },
    ].filter(({ destinations }) => destinations.length > 0),
  };
}

const known = new WeakMap<Edition, Navigation>();

/** The parts of the site that this campaign has something in. Every page asks, so it is found once. */
export function navigation(edition: Edition): Navigation {
  const found = known.get(edition) ?? findNavigation(edition);
  known.set(edition, found);
  return found;
}
