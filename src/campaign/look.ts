import { z } from 'zod';
import { themeNames } from '../base/themes.ts';
import { text } from './fields.ts';

export const stylesheetFile = /^content\/theme\.css$/i;

/** A picture's file, also as Obsidian writes it: `"[[seal.svg]]"`, which YAML reads as lists if it isn't quoted. */
const picture = z.preprocess((given) => {
  const [name, ...more] = [given].flat(2);
  return typeof name === 'string' && more.length === 0 ? name.replace(/^!?\[\[([^|]*).*\]\]$/, '$1') : given;
}, text);

/** The settings that decide how the site looks. The edition finds the colour and the pictures that they name. */
export const lookSettings = {
  theme: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.trim().toLowerCase() : given),
      z.enum(themeNames),
    )
    .default('gazette')
    .meta({ title: 'Theme', description: 'The site’s masthead, type and colours.' }),
  accent: text.optional().meta({
    title: 'Accent colour',
    description:
      'Such as #7a1f1f or teal. It is darkened or lightened until it is easy to read, by day and by night.',
  }),
  logo: picture.optional().meta({
    title: 'Logo',
    description: 'A seal or crest for the masthead, the icon and e-mail.',
    names: 'picture',
  }),
  banner: picture.optional().meta({
    title: 'Banner',
    description: 'A wide picture for the front page, previews in chat, and e-mail.',
    names: 'picture',
  }),
};
