import { z } from 'zod';
import { readDate } from './date.ts';
import { fields, nameList, text, yesNo } from './fields.ts';

export const loreKinds = ['person', 'place', 'faction', 'creature', 'item', 'topic'] as const;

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

export const issueSchema = fields({
  ...anyPage,
  number: text.optional(),
  volume: text.optional(),
  series: text.optional(),
  date: date.optional(),
  released: date.optional(),
  gameDate: text.optional(),
});

export const ruleSchema = fields({
  ...anyPage,
  issue: text.optional(),
  category: text.optional(),
  revises: text.optional(),
  change: text.optional(),
  repealed: yesNo.default(false),
});

export const loreSchema = fields({
  ...anyPage,
  kind: text.toLowerCase().pipe(z.enum(loreKinds)).default('topic'),
  issue: text.optional(),
});

export type IssueFields = z.output<typeof issueSchema>;
export type RuleFields = z.output<typeof ruleSchema>;
export type LoreFields = z.output<typeof loreSchema>;
