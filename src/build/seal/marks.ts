import type { Edition } from '../../edition/index.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Hex } from './cipher.ts';
import { markFor } from './encrypt.ts';

type Marks = Required<Pick<Catalogue, 'title' | 'marks'>>;

const mostMarks = 8;

/**
 * What a private site's catalogue has in place of the campaign's title and its pages' names: keyed hashes, by which
 * `deploy` and `mirror` tell one campaign from another.
 */
export function marksOf({ config, pages }: Edition, secret: Hex): Marks {
  // The lowest are the same few from one issue to the next.
  const marks = pages.map(({ address, title }) => markFor(secret, `${address} ${title}`));
  return { title: `Private site ${markFor(secret, config.title)}`, marks: marks.sort().slice(0, mostMarks) };
}
