import { kinds } from '../base/kinds.ts';
import { memoize } from '../base/lazy.ts';
import { didYouMean, problem, type Problem } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { translator } from '../language/translator.ts';
import type { Config } from './config.ts';
import type { SourcePage } from './page.ts';

/** A value for a lore page's `kind`. */
export interface LoreKind {
  id: string;
  /** One of them, for the line above a page's title. */
  name: string;
  title: string;
  description?: string;
  /** Whether the setting `kinds` has it. */
  isOwn?: boolean;
}

/** The campaign's own kinds, and then the usual ones that it has not given a title of its own. */
export const loreKinds = memoize((config: Config): LoreKind[] => [
  ...config.kinds.map((kind) => ({ ...kind, isOwn: true })),
  ...kinds.lore.groups
    .filter(({ id }) => !config.kinds.some((kind) => kind.id === id))
    .map(({ id, title }) => ({ id, name: translator(config)(id), title: translator(config)(title) })),
]);

const byName = memoize(
  (all: LoreKind[]) =>
    new Map([
      ...all.flatMap((kind) => (kind.name ? [[slug(kind.name), kind] as const] : [])),
      ...all.map((kind) => [slug(kind.title), kind] as const),
      ...all.map((kind) => [kind.id, kind] as const),
    ]),
);

/** A kind by its id, its title or its name. */
export function findLoreKind(config: Config, name: string): LoreKind | undefined {
  return byName(loreKinds(config)).get(slug(name));
}

export function unknownKind(page: SourcePage, config: Config): Problem | undefined {
  const name = page.kind === 'lore' ? page.fields.kind : undefined;
  if (name === undefined || findLoreKind(config, name)) return undefined;
  const ids = loreKinds(config).map(({ id }) => id);
  const add = `To add it, put "- { id: ${slug(name)}, title: … }" under "kinds:" in campaign.yaml.`;
  const fix = `${didYouMean(name, ids, `Use one of ${ids.join(', ')}.`)} ${add}`;
  return problem(page.placeOf('kind'), `"kind" can't be "${name}".`, fix);
}
