import { z } from 'zod';
import { daysInMonth, monthNames, weekdayNames } from './date.ts';
import { fields, isGroup, refuse, repeats, text } from './fields.ts';

export interface Month {
  name: string;
  days: number;
  /** The month has one more day in years that divide by this. */
  leapEvery?: number;
}

export interface Calendar {
  months: Month[];
  weekdays: string[];
  /** Whether the months are ours, with our rule for leap years. */
  ours: boolean;
}

const count = z.string().pipe(z.coerce.number<string>().int().min(1).max(10_000));

const month = fields({
  name: text.meta({ title: 'Name' }),
  days: count.meta({ title: 'Days' }),
  leapEvery: count.optional().meta({
    title: 'Leap years',
    description: 'It has one more day in years that divide by this.',
    rare: true,
  }),
});

/** `Frostfall: 30`, alone or as a list's item, is short for `{ name: Frostfall, days: 30 }`. */
function spellOutMonths(given: unknown): unknown {
  const spellOut = (item: unknown): unknown[] => {
    if (typeof item === 'string') return [{ name: item }];
    if (!isGroup(item) || Object.keys(item).some((key) => /^(name|days)$/i.test(key))) return [item];
    return Object.entries(item).map(([name, days]) => (isGroup(days) ? { name, ...days } : { name, days }));
  };
  return Array.isArray(given) || isGroup(given) ? [given].flat().flatMap(spellOut) : given;
}

function refuseRepeats(list: (string | Month)[], context: z.RefinementCtx): void {
  const names = list.map((each) => (typeof each === 'string' ? each : each.name));
  for (const [index, name] of repeats(names, (each) => each.toLowerCase()))
    refuse(context, [index], { message: `has "${name}" twice`, fix: 'Give each a name of its own.' });
}

const ourMonths: Month[] = monthNames.map((name, index) => ({
  name,
  days: daysInMonth(index + 1, 1),
  ...(name === 'February' && { leapEvery: 4 }),
}));

export const calendarSchema = fields({
  months: z
    .preprocess(spellOutMonths, z.array(month).min(1))
    .superRefine(refuseRepeats)
    .optional()
    .meta({
      title: 'Months',
      description: 'In order. A feast between months is a month of one day.',
      noun: 'month',
      pair: ['name', 'days'],
    }),
  weekdays: z
    .array(text)
    .min(1)
    .superRefine(refuseRepeats)
    .optional()
    .meta({ title: 'Weekdays', description: 'In order.', noun: 'weekday' }),
})
  .transform(({ months, weekdays }): Calendar => ({
    months: months ?? ourMonths,
    weekdays: weekdays ?? weekdayNames,
    ours: !months,
  }))
  .prefault({});
