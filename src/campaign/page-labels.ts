import { memoize } from '../base/lazy.ts';
import type { Place } from '../base/problems.ts';
import { marksCharacter, namesPlayer, namesRecipient } from '../language/privacy/index.ts';
import type { Addressing } from './dialect/signs/addressings.ts';
import { passageFields } from './facts/typed.ts';
import { foldKey } from './fields.ts';
import { startOf } from './files.ts';
import type { SourcePage } from './page.ts';
import { propertiesOf } from './properties.ts';
import { frontMatter, withoutHashes } from './typed-yaml.ts';

export interface PageLabel extends Pick<Addressing, 'phrase' | 'place'> {
  where: Place;
  /** The names in it, if those alone may say whom the page is for: a folder's, or the value of `to`. */
  owners?: string[];
}

/** What might say whom a whole page is for: its folders, its file's name and its properties, ours or not. */
export const labelsOf = memoize(({ kind, file, text, fields }: SourcePage): PageLabel[] => {
  const [, opening = '', yaml = ''] = frontMatter.exec(text) ?? [];
  const properties = propertiesOf(withoutHashes(yaml)).filter(
    ({ name }) => !['for', ...passageFields].includes(foldKey(name)),
  );
  const names = file
    .replace(/\.\w+$/, '')
    .split('/')
    .slice(2);
  const folders = names.slice(0, -1);
  // A character's `player` plays them, and an issue's `players` were at the table.
  const isCharacter =
    ('kind' in fields && fields.kind === 'person') ||
    [...folders, ...fields.tags, ...Object.keys(fields.facts)].some(marksCharacter) ||
    properties.some(({ name, values }) =>
      marksCharacter(/^(?:kind|type)$/i.test(name) ? values.join() : name),
    );
  const saysOwner = (name: string, values: string[]): boolean =>
    namesRecipient(name) || (namesPlayer(name) && !isCharacter && (kind !== 'issue' || values.length === 1));

  const labels = (phrases: string[], where: Place): PageLabel[] =>
    phrases
      .flatMap((phrase) => phrase.split(/[()[\]]| [-–—] /))
      .map((phrase) => ({ phrase, place: 'label', where }));
  const owned = (phrase: string, owners: string[], where: Place): PageLabel[] =>
    fields.for ? [] : [{ phrase, place: 'label', where, owners }];
  return [
    ...labels(names, startOf(file)),
    ...folders.flatMap((folder) => owned(`${folder}/`, [folder.replace(/['’]s .*/, '')], startOf(file))),
    ...properties.flatMap(({ name, values, line }) => {
      const [whole, where] = [
        `${name}: ${values.join(', ')}`,
        { file, line: opening.split('\n').length + line, column: 1 },
      ];
      return [
        ...labels([whole, name, ...values.flatMap((value) => [value, value.split(':')[0]!])], where),
        ...(saysOwner(name, values) ? owned(whole, values, where) : []),
      ];
    }),
  ];
});
