import { z } from 'zod';
import { kinds, pageKinds, type Kind, type PageKind } from '../base/kinds.ts';
import { readDate } from './date.ts';
import { fields, nameList, text, yesNo } from './fields.ts';

const date = text.transform((given, context) => {
  const reading = readDate(given);
  if ('iso' in reading) return reading;
  context.addIssue({ code: 'custom', message: reading.message, params: { fix: reading.fix } });
  return z.NEVER;
});

const anyPage = {
  title: text,
  summary: text.optional(),
  draft: yesNo.default(false),
  secret: yesNo.default(false),
  public: yesNo.optional(),
  author: z
    .preprocess(
      (given) => (Array.isArray(given) ? (nameList.safeParse(given).data?.join(', ') ?? given) : given),
      text,
    )
    .optional(),
  aliases: nameList.default([]),
  tags: nameList.default([]),
  formerly: nameList.default([]),
  autolink: yesNo.optional(),
};

const issueSchema = fields({
  ...anyPage,
  number: text.optional(),
  volume: text.optional(),
  series: text.optional(),
  date: date.optional(),
  released: date.optional(),
  gameDate: text.optional(),
});

const ruleSchema = fields({
  ...anyPage,
  issue: text.optional(),
  category: text.optional(),
  revises: text.optional(),
  change: text.optional(),
  repealed: yesNo.default(false),
});

const plainPage = { ...anyPage, issue: text.optional() };

function plainSchema({ groups }: Kind): z.ZodType<PlainFields> {
  if (!groups) return fields(plainPage);
  const names = Object.keys(groups);
  return fields({ ...plainPage, kind: text.toLowerCase().pipe(z.enum(names)).default(names.at(-1)!) });
}

const ofForm = { numbered: () => issueSchema, versioned: () => ruleSchema, plain: plainSchema };

/** The front matter of each kind of page. */
export const schemas = Object.fromEntries(
  pageKinds.map((kind) => [kind, ofForm[kinds[kind].form](kinds[kind])]),
) as Record<PageKind, z.ZodType<IssueFields | RuleFields | PlainFields>>;

export type IssueFields = z.output<typeof issueSchema>;
export type RuleFields = z.output<typeof ruleSchema>;
export type PlainFields = z.output<z.ZodObject<typeof plainPage>> & { kind?: string };
