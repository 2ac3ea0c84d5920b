import { basename } from 'node:path';
import { stringify } from 'yaml';
import type { DepartmentConfig } from '../../campaign/config.ts';
import type { Campaign } from '../../campaign/page.ts';
import { departmentOf } from '../../edition/bodies/departments.ts';
import type { NewPage } from '../manuscript.ts';
import { isPrintable } from '../patterns.ts';
import { lineOf } from '../tree.ts';

/** The settings of a campaign that import starts: a title, and the departments if its issues word them their own way. */
export function firstSettings({ root, config: { departments } }: Campaign, pages: NewPage[]): string {
  const issues = pages.filter(({ kind, fields }) => kind === 'issue' && !fields.secret);
  const title = issues.find(({ fields }) => fields.series)?.fields.series ?? (basename(root) || 'Untitled');
  const headings = issues.flatMap(({ tree }) =>
    tree.children.flatMap((block) => (block.type === 'heading' && block.depth === 2 ? lineOf(block) : [])),
  );
  const ownWordings = Map.groupBy(
    new Set(headings.filter((words) => isPrintable(words) && !departmentOf(words, departments))),
    (words) => departmentIn(words, departments),
  );
  if (!departments.some((department) => ownWordings.has(department))) return stringify({ title });
  const listed = departments.map((department) => {
    const all = [...department.headings, ...(ownWordings.get(department) ?? [])];
    return {
      title: department.title,
      headings: all.length > 0 ? all : undefined,
      recap: department.recap || undefined,
    };
  });
  return stringify({ title, departments: listed });
}

/** The department that a heading such as "Rumors and Gossip" starts or ends with. One last word alone says too little. */
function departmentIn(heading: string, departments: DepartmentConfig[]): DepartmentConfig | undefined {
  const [opening = ''] = heading.split(/,| & | and /i);
  return (
    departmentOf(opening, departments) ?? departmentOf(heading.split(' ').slice(-2).join(' '), departments)
  );
}
