import { z } from 'zod';
import { slug } from '../base/slug.ts';
import { calendarSchema } from './calendar.ts';
import { fields, nameList, text, textList, yesNo } from './fields.ts';

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be a whole address, such as https://example.org/',
});

/** A list whose items may be given by one field alone. */
function listOf<Item>(key: string, item: z.ZodType<Item>): z.ZodType<Item[]> {
  const spellOut = (given: unknown): unknown => (typeof given === 'string' ? { [key]: given } : given);
  return z.preprocess((given) => [given].flat().map(spellOut), z.array(item));
}

/** Each of a list has an address, so needs an id of its own. */
function distinctIds(items: { id: string; title: string }[], context: z.RefinementCtx): void {
  for (const [index, { id, title }] of items.entries()) {
    if (id && items.findIndex((other) => other.id === id) === index) continue;
    const params = { fix: 'Give it an "id" of its own, with a letter or digit in it.' };
    context.addIssue({ code: 'custom', path: [index], message: `has no distinct id for "${title}"`, params });
  }
}

const series = fields({
  id: text.optional().describe('What issues give as their `series`. The title works too.'),
  title: text,
  description: text.optional(),
  editor: text.optional(),
  departments: nameList.optional().describe('The departments that `new issue` lays out, by id or title.'),
}).transform((given) => ({ ...given, id: slug(given.id ?? given.title) }));

const department = fields({
  id: text.optional().describe('Its address under /departments/.'),
  title: text,
  description: text.optional(),
  headings: nameList.default([]).describe('Other headings that count as this department.'),
  recap: yesNo
    .default(false)
    .describe('Whether it tells the story so far, for the front page and the chronicle.'),
}).transform((given) => ({ ...given, id: slug(given.id ?? given.title) }));

const usualDepartments = [
  { title: 'Where We Left Off', headings: ['Recap', 'Last Session', 'The Story So Far'], recap: 'yes' },
  { title: 'Rumors', headings: ['Rumours'] },
  { title: 'Guild Postings', headings: ['Postings'] },
  { title: 'Tidbits' },
  { title: 'Rules', headings: ['House Rules', 'Rule Clarifications'] },
  { title: 'Editorial' },
  { title: 'Letters', headings: ['Letters to the Editor'] },
  { title: 'Archive' },
  { title: 'Advertisements' },
];

const coin = fields({
  name: text,
  symbol: text.describe('As printed after an amount, such as Cr.'),
  per: z.coerce.number().int().min(1).default(1).describe('How many of these make one of the first coin.'),
});

const mirror = fields({ name: text.optional(), url: webAddress });

export const configSchema = fields({
  title: text.describe("The newsletter's name, for the masthead."),
  description: text.optional().describe('One line under the masthead, and for feeds and link previews.'),
  notice: text.optional().describe('Small print for the foot of every page, such as credits.'),
  url: webAddress
    .transform((url) => url.replace(/\/*$/, '/'))
    .optional()
    .describe('Where the site is published. The feed, the sitemap and e-mail need it.'),
  lang: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i, 'must be a language code, such as en or pt-BR')
    .default('en')
    .describe('The language of the text, such as en or pt-BR.'),
  series: listOf('title', series)
    .superRefine(distinctIds)
    .default([])
    .describe('Runs of issues. The first supplies the latest issue.'),
  departments: z
    .preprocess((given) => nameList.safeParse(given).data ?? given, listOf('title', department))
    .superRefine(distinctIds)
    .prefault(usualDepartments)
    .describe('The recurring sections of issues.'),
  glossary: z
    .record(text, textList)
    .default({})
    .describe('Each abbreviation with its meaning, or a list of meanings.'),
  calendar: calendarSchema.describe("The game world's months and weekdays, if they are not ours."),
  coins: z.array(coin).default([]).describe("The campaign's money, largest coin first."),
  mirrors: listOf('url', mirror).default([]).describe('Other places that hold a copy of the site.'),
  tracker: yesNo.default(false).describe('Whether the site has the DragonQuest turn tracker.'),
});

export type Config = z.output<typeof configSchema>;
export type DepartmentConfig = Config['departments'][number];
