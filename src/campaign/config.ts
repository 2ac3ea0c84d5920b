import { z } from 'zod';
import { slug } from '../base/slug.ts';
import { calendarSchema } from './calendar.ts';
import { fields, isGroup, nameList, orNames, refuse, repeats, text, textList, yesNo } from './fields.ts';
import { lookSettings } from './look.ts';
import { usualDepartments } from './usual-departments.ts';
import { checkInitiative, gameSettings } from './game.ts';
import { wordsSchema } from './words.ts';
import { readersSchema } from './readers.ts';

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be a whole address, such as https://example.org/',
});

/** A list whose items may be given by one field alone. */
function listOf<Item>(key: string, item: z.ZodType<Item>): z.ZodType<Item[]> {
  const spellOut = (given: unknown): unknown => (typeof given === 'string' ? { [key]: given } : given);
  return z.preprocess((given) => [given].flat().map(spellOut), z.array(item.meta({ short: key })));
}

/** Each of a list has an address, so needs an id of its own. */
function distinctIds(items: { id: string; title: string }[], context: z.RefinementCtx): void {
  const repeated = new Map(repeats(items, ({ id }) => id));
  const fix = 'Give it an "id" of its own, with a letter or digit in it.';
  for (const [index, { id, title }] of items.entries())
    if (!id || repeated.has(index))
      refuse(context, [index], { message: `has no distinct id for "${title}"`, fix });
}

const series = fields({
  id: text.optional().meta({
    title: 'Short name',
    description: 'Issues name their series by this, or by its title.',
    rare: true,
  }),
  title: text.meta({ title: 'Title' }),
  description: text.optional().meta({ title: 'Description', rare: true }),
  editor: text.optional().meta({ title: 'Editor' }),
  departments: nameList.optional().meta({
    title: 'Departments of a new issue',
    description: 'Its headings, in order. Left empty, it gets them all.',
    noun: 'heading',
  }),
}).transform((given) => ({ ...given, id: slug(given.id ?? given.title) }));

const department = fields({
  id: text.optional().meta({
    title: 'Address',
    description: 'The last part of its address. Left empty, it comes from the title.',
    rare: true,
  }),
  title: text.meta({ title: 'Title' }),
  description: text.optional().meta({ title: 'Description', rare: true }),
  headings: nameList.default([]).meta({
    title: 'Other headings',
    description: 'These count as this department too.',
    noun: 'heading',
    rare: true,
  }),
  recap: yesNo.default(false).meta({
    title: 'Tells the story so far',
    description: 'The front page and the chronicle quote it.',
    rare: true,
  }),
}).transform((given) => ({ ...given, id: slug(given.id ?? given.title) }));

/** YAML reads `[[About]]` as lists, and `Discord: https://…` as a group. */
function menuItems(given: unknown): unknown {
  const asTyped = (item: unknown): unknown => (isGroup(item) ? Object.entries(item).flat().join(': ') : item);
  return nameList.safeParse(Array.isArray(given) ? given.flat(2).map(asTyped) : given).data ?? given;
}

const loreKind = fields({
  id: text.meta({ title: 'One of them', description: 'What a lore page gives as its kind, such as quest.' }),
  title: text.optional().meta({ title: 'Title', description: 'The heading of their list, such as Quests.' }),
  description: text.optional().meta({ title: 'Description', rare: true }),
}).transform(({ id, title = id.replace(/^./u, (first) => first.toUpperCase()), description }) => ({
  id: slug(id),
  name: id,
  title,
  description,
}));

const coin = fields({
  name: text.meta({ title: 'Name' }),
  symbol: text.meta({ title: 'Symbol', description: 'As printed after an amount, such as Cr.' }),
  per: z.coerce.number().int().min(1).default(1).meta({ title: 'How many make one of the first coin' }),
});

const mirror = fields({
  name: text.optional().meta({ title: 'Name' }),
  url: webAddress.meta({ title: 'Web address' }),
});

export const configSchema = fields({
  title: text.meta({ title: 'Title', description: 'The newsletter’s name, for the masthead.' }),
  description: text.optional().meta({
    title: 'Description',
    description: 'One line under the masthead, and for feeds and link previews.',
  }),
  notice: text
    .optional()
    .meta({ title: 'Small print', description: 'For the foot of every page, such as credits.', long: true }),
  announcement: text.optional().meta({
    title: 'Announcement',
    description:
      'For the top of the front page, such as the next game. It takes links, [[links]] and <Secret>.',
    long: true,
  }),
  url: webAddress
    .transform((url) => url.replace(/\/*$/, '/'))
    .optional()
    .meta({ title: 'Web address', description: 'Where the site is published. The feed and e-mail need it.' }),
  lang: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i, 'must be a language code, such as en or pt-BR')
    .default('en')
    .meta({
      title: 'Language',
      names: 'language',
      description:
        'The site speaks en, de, fr, es and it. For any other, such as nl or pt-BR, translate it under Words.',
    }),
  words: wordsSchema,
  menu: z
    .preprocess(menuItems, z.array(text.meta({ names: 'menu' })))
    .default([])
    .meta({
      title: 'Menu',
      description:
        'The pages, kinds and sections to show first. A phone has room for three. The rest go under More.',
      noun: 'menu item',
      bare: 'commas',
    }),
  kinds: orNames(listOf('id', loreKind)).superRefine(distinctIds).default([]).meta({
    title: 'Kinds',
    description: 'More kinds of lore page, such as quests or ships. Each has a list of its own.',
    noun: 'kind',
    bare: 'commas',
  }),
  series: listOf('title', series).superRefine(distinctIds).default([]).meta({
    title: 'Series',
    description: 'Runs of issues, each numbered by itself. The first gives the front page its latest issue.',
    noun: 'series',
  }),
  departments: orNames(listOf('title', department)).superRefine(distinctIds).prefault(usualDepartments).meta({
    title: 'Departments',
    description: 'The recurring sections of issues.',
    noun: 'department',
    bare: 'commas',
  }),
  glossary: z
    .record(text, textList.meta({ title: 'Meanings', noun: 'meaning' }))
    .default({})
    .meta({
      title: 'Glossary',
      description: 'Abbreviations that the site explains wherever they appear.',
      noun: 'abbreviation',
      keyTitle: 'Abbreviation',
    }),
  calendar: calendarSchema.meta({
    title: 'Calendar',
    description: 'The game world’s months and weekdays, if they are not ours.',
  }),
  coins: z
    .array(coin)
    .default([])
    .meta({ title: 'Coins', description: 'The campaign’s money, largest coin first.', noun: 'coin' }),
  mirrors: listOf('url', mirror)
    .default([])
    .meta({ title: 'Mirrors', description: 'Other places that hold a copy of the site.', noun: 'mirror' }),
  readers: readersSchema,
  ...lookSettings,
  private: yesNo
    .default(false)
    .meta({ title: 'Private site', description: 'Only readers with a link of their own can open it.' }),
  ignore: nameList.default([]).meta({
    title: 'Folders to ignore',
    description: 'Nothing in these is read or published, such as Obsidian’s templates.',
    noun: 'folder',
  }),
  lineBreaks: yesNo.optional().meta({
    title: 'Keep line breaks',
    description: 'A new line in a .md page is one on the site. Left empty, it is as in your Obsidian vault.',
    rare: true,
  }),
  ...gameSettings,
}).superRefine(checkInitiative);

export type Config = z.output<typeof configSchema>;
export type DepartmentConfig = Config['departments'][number];
