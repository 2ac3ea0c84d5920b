import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isAtTop, kinds, listedKinds } from '../base/kinds.ts';
import { problem, type Problem } from '../base/problems.ts';
import * as routes from '../base/routes.ts';
import { slug } from '../base/slug.ts';
import { startOf } from './files.ts';
import type { SourcePage } from './page.ts';

/** The first steps of the site's own addresses, and the names that Astro keeps for its error pages. */
const taken = new Set([
  ...Object.values(routes).map((route) => route.split('/')[1]),
  ...listedKinds.map((kind) => kinds[kind].folder),
  '404',
  '500',
]);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What else has a page's address, or one of its old addresses, at the top of the site. */
export function addressClashes(page: SourcePage, root: string): Problem[] {
  if (!isAtTop(page.kind)) return [];
  const former = page.fields.formerly.map((old) => slug(old.split('/').findLast(Boolean) ?? ''));
  return [page.id, ...former].filter(Boolean).flatMap((id) => {
    const file = [`public/${id}`, `public/${id}/index.html`].find((name) => isFile(join(root, name)));
    if (!file && !taken.has(id)) return [];
    const message = `${page.file} would be at /${id}/, which is ${file ? `the address of ${file}` : `the site's own "${id}" section`}.`;
    if (id !== page.id) return problem(page.placeOf('formerly'), message, `Take "${id}" out of "formerly".`);
    const fix = file
      ? 'Rename one of the two files.'
      : `Give the file another name, such as "our-${id}". Its title can stay as it is.`;
    return problem(startOf(page.file), message, fix);
  });
}
