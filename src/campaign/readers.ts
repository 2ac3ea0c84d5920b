import { z } from 'zod';
import { Refusal, didYouMean, type Fault } from '../base/problems.ts';
import { judgeMarkName } from '../language/privacy/index.ts';
import { refuse, text } from './fields.ts';
import { findReader, foldName, splitNames } from './reader-names.ts';

/** What to say of a name that is no reader's. */
export function unknownReader(readers: string[], name: string): Fault {
  const message = `There is no reader called "${name}".`;
  if (judgeMarkName(name) === 'plain')
    return { message, fix: 'To keep it from every player, take "for" out. A page then needs "secret: yes".' };
  const otherwise =
    readers.length > 0
      ? `The readers are ${readers.join(', ')}. To add one, put the name in "readers" in campaign.yaml. For one who has left, make what was theirs a plain secret.`
      : `Add "readers: [${name}]" to campaign.yaml.`;
  return { message, fix: didYouMean(name, readers, otherwise) };
}

/** The reader whom a name means, or else a refusal. */
export function readerNamed(readers: string[], name: string): string {
  const reader = findReader(readers, name);
  if (reader !== undefined) return reader;
  const { message, fix } = unknownReader(readers, name);
  throw new Refusal(`${message}\n${fix}`);
}

/** Readers' names, as a list or as one line. */
const readerNames = z
  .preprocess((given) => {
    const items: unknown[] = [given].flat(3);
    return items.flatMap((item) => (typeof item === 'string' ? splitNames(item) : (item ?? [])));
  }, z.array(text))
  .meta({ bare: 'commas' });

/** A page's `for` field. */
export const forSchema = readerNames
  .refine((names) => names.length > 0, {
    message: 'names no reader',
    params: {
      fix: 'Give their names, as in "for: Anna, Bo". To give every player the page, take the line out.',
    },
  })
  .optional()
  .meta({
    title: 'Only for',
    description: 'These readers get it, and no other player.',
    names: 'reader',
    noun: 'reader',
    neverEmpty: true,
  });

/** The `readers` setting. */
export const readersSchema = readerNames
  .superRefine((names, context) => {
    const seen = new Map<string, string>();
    for (const [index, name] of names.entries()) {
      const twin = seen.get(foldName(name));
      if (twin)
        refuse(context, [index], {
          message: `has both "${twin}" and "${name}", which read as one name`,
          fix: 'Add an initial to one of them.',
        });
      else if (!/^(?=.*[\p{L}\p{N}])[^<>[\]{}|"“”\\%=]{1,40}$/u.test(name))
        refuse(context, [index], {
          message: `can't have "${name}" as a name`,
          fix: 'Write it in letters and digits, at most 40 of them.',
        });
      seen.set(foldName(name), name);
    }
  })
  .default([])
  .meta({
    title: 'Readers',
    description: 'Players who get a link of their own, so that a passage or page can be for them alone.',
    names: 'reader',
    noun: 'reader',
  });
