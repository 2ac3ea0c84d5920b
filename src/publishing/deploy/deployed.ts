import { Refusal } from '../../base/problems.ts';
import { firstFew } from '../../base/tally.ts';
import { type Catalogue, catalogueName, parseCatalogue } from '../../build/catalogue.ts';

/** What a branch holds before a deploy. */
export interface Deployed {
  commit: string;
  tree: string;
  hasHistory: boolean;
  catalogue?: Catalogue;
  paths: Set<string>;
  read(path: string): Promise<string | undefined>;
}

/** A branch that has been read, and can be given a site. */
export interface Branch {
  /** Such as "gh-pages at origin". */
  name: string;
  /** The repository's address without a password or token, fit to be saved. */
  address: string;
  /** Nothing if there is no such branch yet. */
  before?: Deployed;
  /** Makes the site the branch's only commit, unless someone has pushed since it was read. False if it already is. */
  replace(site: string): Promise<boolean>;
}

export const committer = { name: 'Questcrier', email: 'questcrier@example.invalid' };
export const commitMessage = 'Publish the site\n';

/** The branch's catalogue. It refuses a branch that holds more than a site, and `fix` says what to do then. */
export async function catalogueOf(
  { paths, read }: Pick<Deployed, 'paths' | 'read'>,
  name: string,
  fix: string,
): Promise<Catalogue | undefined> {
  const catalogue = parseCatalogue((await read(catalogueName)) ?? '');
  const site = catalogue ? [catalogueName, ...catalogue.files.map(({ path }) => path)] : [];
  const others = [...paths.difference(new Set([...site, '.nojekyll', 'CNAME']))];
  if (others.length === 0) return catalogue;
  throw new Refusal(
    `${name} holds files that deploy did not put there: ${firstFew(others)}.\nDeploying would erase them. ${fix}`,
  );
}
