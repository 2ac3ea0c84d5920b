import type { PageKind } from '../../base/kinds.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { withoutPointZero } from '../../authoring/next-number.ts';
import { idFor, isDeviceName, nameOf } from '../../authoring/page-ids.ts';
import type { Manuscript } from '../manuscript.ts';
import { foldersOf, isIndexFile, notionId, stemOf } from '../names.ts';

/** Gives the first of some names that no page of the kind has, or else the first with a number after it. */
export type TakeId = (kind: PageKind, names: string[]) => string;

export function idTaker(existing: SourcePage[], inUse: Set<string>): TakeId {
  const taken = new Set(
    existing.flatMap(({ kind, id, fields }) =>
      [id, ...fields.formerly.map(nameOf)].map((each) => `${kind}/${each}`),
    ),
  );
  const counts = new Map<string, number>();
  return (kind, names) => {
    const wanted = names.map(idFor).filter(Boolean);
    const first = wanted[0] ?? kind;
    let id = (wanted.length > 0 ? wanted : [first]).find(
      (each) => !taken.has(`${kind}/${each}`) && !inUse.has(each) && !isDeviceName(each),
    );
    while (!id || taken.has(`${kind}/${id}`)) {
      counts.set(first, (counts.get(first) ?? 1) + 1);
      id = `${first}-${counts.get(first)}`;
    }
    taken.add(`${kind}/${id}`);
    return id;
  };
}

/**
 * The names to try for a page's id. A note goes by its file's name. An old web page or text often has a name such as
 * `pg3b`, so its title is used.
 */
export function namesFor({ fields, source, section, kind }: Manuscript): string[] {
  const [folder = ''] = foldersOf(source);
  // Notion cuts a long name short.
  const isNote =
    source.format === 'markdown' && !section && !isIndexFile(source) && !notionId.test(source.name);
  const isNamed = isNote && nameOf(stemOf(source));
  const name = isNamed ? stemOf(source) : (fields.title ?? '');
  if (kind !== 'issue' || !fields.number) return [name, `${name} ${folder}`];
  const number = withoutPointZero(fields.number);
  const short = fields.volume ? `v${fields.volume}-n${number}` : number;
  return [short, `${fields.series ?? folder} ${short}`, name];
}
