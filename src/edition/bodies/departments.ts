import type { Heading, Root, RootContent } from 'mdast';
import type { DepartmentConfig } from '../../campaign/config.ts';
import { plainText } from '../../campaign/dialect/text.ts';
import { slug } from '../../base/slug.ts';
import { memoize } from '../../base/lazy.ts';
import type { Translate } from '../../language/wording.ts';

interface DepartmentPart {
  department: DepartmentConfig;
  heading: Heading;
  /** Whether nothing stands under the heading. */
  empty: boolean;
}

/** Each department under the slugs of its title and its other headings. Of two with one name, the first has it. */
const byHeading = memoize((departments: DepartmentConfig[]) => {
  const names = departments.flatMap((each) =>
    [each.title, ...each.headings].map((name) => [slug(name), each] as const),
  );
  return new Map(names.reverse());
});

/** The department that a heading counts as. A number may lead, and an article's own title follow: "Editorial: A wider web". */
export function departmentOf(heading: string, departments: DepartmentConfig[]): DepartmentConfig | undefined {
  const index = byHeading(departments);
  const [bare = ''] = heading.replace(/^\d[\d.)]* +/, '').split(/:| [-–—]+ |—/);
  return index.get(slug(heading)) ?? index.get(slug(bare));
}

/** An issue's departments in order. A heading within one department starts no other. */
export function findDepartments({ children }: Root, departments: DepartmentConfig[]): DepartmentPart[] {
  const parts: DepartmentPart[] = [];
  let open: DepartmentPart | undefined;
  for (const node of children) {
    if (node.type === 'heading' && (!open || node.depth <= open.heading.depth)) {
      const department = departmentOf(plainText(node), departments);
      open = department && { department, heading: node, empty: true };
      if (open) parts.push(open);
    } else if (open && !['footnoteDefinition', 'thematicBreak'].includes(node.type)) open.empty = false;
  }
  return parts;
}

/** An issue's text with the rules that it doesn't place itself in the department for rules: an empty one, or one at its end. */
export function withUnplacedRules(
  tree: Root,
  ruleIds: string[],
  departments: DepartmentConfig[],
  t: Translate,
): Root {
  if (ruleIds.length === 0) return tree;
  const rules =
    departmentOf('Rules', departments) ??
    departmentOf(t('Rules'), departments) ??
    departments.find(({ id }) => id === 'rules');
  const last = tree.children.findLast((node) => node.type === 'heading' && node.depth === 2);
  const added: RootContent[] = ruleIds.map((name) => ({ type: 'placement', what: 'rule', name }));
  const blank = findDepartments(tree, departments).find(
    ({ department, empty }) => department === rules && empty,
  );
  if (blank)
    return {
      type: 'root',
      children: tree.children.flatMap((node) => (node === blank.heading ? [node, ...added] : node)),
    };
  if (!last || !rules || departmentOf(plainText(last), departments) !== rules) {
    const value = rules?.title ?? t('Rules');
    added.unshift({
      type: 'heading',
      depth: 2,
      id: 'rules-of-this-issue',
      children: [{ type: 'text', value }],
    });
  }
  const isNote = ({ type }: RootContent): boolean => type === 'footnoteDefinition';
  return {
    type: 'root',
    children: [...tree.children.filter((node) => !isNote(node)), ...added, ...tree.children.filter(isNote)],
  };
}

/** An issue's text with a line under each empty department. One that held only secrets then reads the same. */
export function withEmptyNoted(tree: Root, parts: DepartmentPart[], t: Translate): Root {
  const bare = new Set<RootContent>(parts.flatMap(({ heading, empty }) => (empty ? heading : [])));
  const note: RootContent = {
    type: 'paragraph',
    children: [{ type: 'emphasis', children: [{ type: 'text', value: t('Nothing this time.') }] }],
  };
  return { type: 'root', children: tree.children.flatMap((node) => (bare.has(node) ? [node, note] : node)) };
}
