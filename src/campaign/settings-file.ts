import { z } from 'zod';
import type { Place, Problem } from '../base/problems.ts';
import { translator } from '../language/translator.ts';
import { configSchema, type Config } from './config.ts';
import { signsInFields, withoutPublicTags } from './field-signs.ts';
import type { FieldPath } from './fields.ts';
import { startOf } from './files.ts';
import { quoteWords } from './typed-yaml.ts';
import { translateDepartments } from './usual-departments.ts';
import { readYaml } from './yaml.ts';

export const configFile = /^content\/campaign\.ya?ml$/i;
const titleAlone = z.object({ title: z.string() });

export interface Settings {
  config?: Config;
  /** Whether the settings have kinds, which a slip has kept from being read. */
  lacksKinds: boolean;
  placeOf(path: FieldPath): Place;
  problems: Problem[];
}

export function readSettings(file: string, text: string): Settings {
  const { yaml: bare, vouched } = withoutPublicTags(text.replace(/\n---\s*$/, '\n'));
  const yaml = { text: quoteWords(bare), place: startOf(file) };
  const { value, problems, placeOf } = readYaml(yaml, configSchema, 'a campaign');
  // A slip in one setting needn't cost the newsletter its name.
  const config = value ?? configSchema.safeParse(readYaml(yaml, titleAlone, '').value).data;
  return {
    config: config && {
      ...config,
      departments: translateDepartments(config.departments, translator(config)),
    },
    placeOf,
    lacksKinds: !value && /^kinds\s*:/im.test(text),
    problems: [...problems, ...signsInFields(value, { placeOf, vouched })],
  };
}
