import { memoize } from '../base/lazy.ts';
import type { Place } from '../base/problems.ts';
import type { Addressing } from './dialect/signs/addressings.ts';
import { passageFields } from './facts/typed.ts';
import { foldKey } from './fields.ts';
import { startOf } from './files.ts';
import type { SourcePage } from './page.ts';
import { propertiesOf } from './properties.ts';
import { frontMatter, withoutHashes } from './typed-yaml.ts';

type Label = Pick<Addressing, 'phrase' | 'place'> & { where: Place };

/** What might say whom a whole page is for: its folders, its file's name and its properties, ours or not. */
export const labelsOf = memoize(({ file, text }: SourcePage): Label[] => {
  const labels = (phrases: string[], where: Place): Label[] =>
    phrases
      .flatMap((phrase) => phrase.split(/[()[\]]| [-–—] /))
      .map((phrase) => ({ phrase, place: 'label', where }));
  const [, opening = '', yaml = ''] = frontMatter.exec(text) ?? [];
  const properties = propertiesOf(withoutHashes(yaml)).filter(
    ({ name }) => !['for', ...passageFields].includes(foldKey(name)),
  );
  return [
    ...labels(
      file
        .replace(/\.\w+$/, '')
        .split('/')
        .slice(2),
      startOf(file),
    ),
    ...properties.flatMap(({ name, values, line }) =>
      labels(
        [`${name}: ${values.join(', ')}`, name, ...values.flatMap((value) => [value, value.split(':')[0]!])],
        {
          file,
          line: opening.split('\n').length + line,
          column: 1,
        },
      ),
    ),
  ];
});
