import { slug } from '../../src/base/slug.ts';

/** `expect` lists the pages that would do: by id, or by a file's path whose slug is the id. */
export interface Query {
  q: string;
  kind: string;
  expect: string[];
}

/** It is answered by a screen of a right page that shows any `answer`. */
export interface Question extends Omit<Query, 'kind'> {
  answer: string[];
}

/** Where the first right page stands among these addresses, from 1. Infinity if it doesn't. */
export function placeOf({ expect }: Pick<Query, 'expect'>, addresses: string[]) {
  const ids = expect.map((name) => slug(name.replace(/\.md$/, '')));
  return addresses.findIndex((address) => ids.includes(address.split('/')[2]!)) + 1 || Infinity;
}
