// The settings that fit the character sheet and the tracker to a game.
import { z } from 'zod';
import { didYouMean } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { namesAdded } from '../formula/sheet-sum.ts';
import { fields, nameList, orJust, orNames, refuse, repeats, text, yesNo } from './fields.ts';
import { readNumber } from '../formula/read-number.ts';
import { toNumber } from '../formula/fraction.ts';

const limit = text.transform((typed, context) => {
  const number = readNumber(typed);
  if (!number) context.addIssue({ code: 'custom', message: 'must be a number' });
  return number ? toNumber(number) : z.NEVER;
});

const characterField = fields({
  name: text.meta({ title: 'Name', description: 'Such as Dex. A calculator’s input can be filled from it.' }),
  label: text
    .optional()
    .meta({ title: 'Label', description: 'What the sheet says, if not the name.', rare: true }),
  min: limit.optional().meta({ title: 'Least' }),
  max: limit.optional().meta({ title: 'Most' }),
  options: nameList.optional().meta({ title: 'Options', noun: 'option', rare: true }),
}).superRefine(({ min, max, options = [] }, context) => {
  if (min !== undefined && max !== undefined && min > max)
    refuse(context, ['min'], { message: 'is more than "max"', fix: 'Swap them.' });
  if (options.length > 0 && (min ?? max) !== undefined)
    refuse(context, ['options'], { message: 'can’t go with "min" or "max"', fix: 'Keep one or the other.' });
});

const keyOf = (name: string): string => slug(name) || name;

function trackerChoice(given: unknown): unknown {
  const { data } = yesNo.safeParse(given);
  if (data !== undefined) return data ? 'yes' : 'no';
  return typeof given === 'string' ? given.toLowerCase() : given;
}

export const gameSettings = {
  character: orNames(z.array(orJust('name', characterField)))
    .superRefine((all, context) => {
      for (const [index, { name }] of repeats(all, (field) => keyOf(field.name)))
        refuse(context, [index], { message: `has "${name}" twice`, fix: 'Keep one of the two.' });
    })
    .default([])
    .meta({
      title: 'Character sheet',
      description: 'Your game’s fields, in order. One with no range or options takes any words.',
      noun: 'field',
      bare: 'commas',
    }),
  tracker: z
    .preprocess(trackerChoice, z.enum(['no', 'plain', 'yes']))
    .transform((chosen) => (chosen === 'plain' ? chosen : chosen === 'yes'))
    .prefault('no')
    .meta({
      title: 'Turn tracker',
      description: 'A page that says who acts next in a fight.',
      labels: { no: 'None', plain: 'For any game', yes: 'For DragonQuest' },
    }),
  initiative: text.default('d20').meta({
    title: 'Initiative',
    description: 'What the tracker for any game rolls: dice and fields of the sheet, such as d20 + Dex.',
    rare: true,
  }),
  hitPoints: text.default('HP').meta({
    title: 'Hit points',
    description: 'The field of the sheet from which that tracker takes them.',
    rare: true,
  }),
};

/** The tracker's settings may name only fields that the sheet has. */
export function checkInitiative(
  {
    character,
    initiative,
    hitPoints,
  }: { character: { name: string }[]; initiative: string; hitPoints: string },
  context: z.RefinementCtx,
): void {
  const known = character.map(({ name }) => name);
  const keys = new Set(known.map(keyOf));
  const named = { initiative: namesAdded(initiative), hitPoints: hitPoints === 'HP' ? [] : [hitPoints] };
  for (const [setting, names] of Object.entries(named)) {
    const name = names.find((each) => !keys.has(keyOf(each)));
    if (name === undefined) continue;
    const what = setting === 'initiative' ? 'neither dice nor a field' : 'no field';
    const fix = didYouMean(name, known, 'Add it to "character", or correct it.');
    refuse(context, [setting], { message: `has "${name}", which is ${what} of the character sheet`, fix });
  }
}
