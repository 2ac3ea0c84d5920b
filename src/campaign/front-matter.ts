import { z } from 'zod';
import { kinds, pageKinds, type Kind, type PageKind } from '../base/kinds.ts';
import { readDate } from './date.ts';
import { factsSchema } from './facts/schema.ts';
import { fields, nameList, refuse, text, yesNo } from './fields.ts';
import { forSchema } from './readers.ts';

const date = text.transform((given, context) => {
  const reading = readDate(given);
  if ('iso' in reading) return reading;
  refuse(context, [], reading);
  return z.NEVER;
});

const anyPage = {
  title: text.default('').meta({ title: 'Title', description: 'Left empty, it is the file’s name.' }),
  summary: text
    .optional()
    .meta({ title: 'Summary', description: 'A sentence for lists, search and link previews.', long: true }),
  draft: yesNo
    .default(false)
    .meta({ title: 'Draft', description: 'Players don’t get it until you publish it.' }),
  secret: yesNo
    .default(false)
    .meta({ title: 'Secret', description: 'For you alone. Publishing never releases it.' }),
  for: forSchema,
  public: yesNo.optional().meta({
    title: 'Meant for players',
    description: 'Choose Yes if its title, tags or folder only look private.',
    rare: true,
  }),
  author: z
    .preprocess(
      (given) => (Array.isArray(given) ? (nameList.safeParse(given).data?.join(', ') ?? given) : given),
      text,
    )
    .optional()
    .meta({ title: 'Author' }),
  image: text.max(1000).optional().meta({
    title: 'Picture',
    description: 'Its portrait or cover, in lists and link previews too.',
    names: 'picture',
  }),
  facts: factsSchema,
  aliases: nameList.default([]).meta({
    title: 'Other names',
    description: 'Links and search find the page by these too.',
    noun: 'name',
  }),
  tags: nameList
    .default([])
    .meta({ title: 'Tags', description: 'More words for search to find it by.', noun: 'tag' }),
  formerly: nameList.default([]).meta({
    title: 'Old addresses',
    description: 'The last part of each address that still leads here.',
    noun: 'address',
    rare: true,
  }),
  autolink: yesNo.optional().meta({
    title: 'Link its name wherever it appears',
    description: 'Left to itself, only a distinctive name becomes a link.',
    rare: true,
  }),
};

const issue = text
  .optional()
  .meta({ title: 'Goes out with', description: 'Players get it when they get that issue.', names: 'issue' });

const issueSchema = fields({
  ...anyPage,
  number: text.optional().meta({
    title: 'Number',
    description: 'Its place in the series. Left empty, it is the last part of its address.',
  }),
  volume: text.optional().meta({ title: 'Volume', rare: true }),
  series: text
    .optional()
    .meta({ title: 'Series', description: 'Left empty, it is in the first.', names: 'series' }),
  date: date.optional().meta({
    title: 'Date',
    description: 'The real day that it comes out, such as 23 June 2023. A day still to come holds it back.',
  }),
  released: date.optional().meta({ readOnly: true }),
  gameDate: text
    .optional()
    .meta({ title: 'Date in the game', description: 'Such as March 7th, for the chronicle.' }),
});

const ruleSchema = fields({
  ...anyPage,
  issue,
  category: text
    .optional()
    .meta({ title: 'Category', description: 'Its heading in the rulebook, such as Combat.' }),
  revises: text.optional().meta({
    title: 'Revises',
    description: 'The rule that this is a new version of.',
    names: 'rule',
    rare: true,
  }),
  change: text
    .optional()
    .meta({ title: 'What changes', description: 'A note for the rule’s history.', long: true, rare: true }),
  repealed: yesNo
    .default(false)
    .meta({ title: 'Ends the rule', description: 'This revision repeals it.', rare: true }),
});

const plainPage = { ...anyPage, issue };

function plainSchema({ groups }: Kind): z.ZodType<PlainFields> {
  if (!groups) return fields(plainPage);
  return fields({
    ...plainPage,
    kind: text.prefault(groups.at(-1)!.id).meta({
      title: 'Kind',
      description: 'The list that it is in. Settings has room for more.',
      names: 'kind',
    }),
  });
}

const ofForm = { numbered: () => issueSchema, versioned: () => ruleSchema, plain: plainSchema };

/** The front matter of each kind of page. */
export const schemas = Object.fromEntries(
  pageKinds.map((kind) => [kind, ofForm[kinds[kind].form](kinds[kind])]),
) as Record<PageKind, z.ZodType<IssueFields | RuleFields | PlainFields>>;

export type IssueFields = z.output<typeof issueSchema>;
export type RuleFields = z.output<typeof ruleSchema>;
export type PlainFields = z.output<z.ZodObject<typeof plainPage>> & { kind?: string };
