import type { Edition } from '../../edition/index.ts';
import { sha256, type Catalogue } from '../catalogue.ts';
import { derive, toHex, type Hex } from './cipher.ts';

type Marks = Required<Pick<Catalogue, 'title' | 'marks'>>;

const mostMarks = 8;

/**
 * What a private site's catalogue has in place of the campaign's title and its pages' names: keyed hashes, by which
 * `deploy` and `mirror` tell one campaign from another.
 */
export async function marksOf({ config, pages }: Edition, secret: Hex): Promise<Marks> {
  const mark = async (text: string): Promise<Hex> => toHex(await derive(secret, `mark ${sha256(text)}`, 6));
  // The lowest are the same few from one issue to the next.
  const marks = await Promise.all(pages.map(({ address, title }) => mark(`${address} ${title}`)));
  return { title: `Private site ${await mark(config.title)}`, marks: marks.sort().slice(0, mostMarks) };
}
