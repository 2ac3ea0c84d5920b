import { slug } from '../base/slug.ts';
import type { Translate } from '../language/wording.ts';

export const usualDepartments = [
  { title: 'Where We Left Off', headings: ['Recap', 'Last Session', 'The Story So Far'], recap: 'yes' },
  { title: 'Rumors', headings: ['Rumours'] },
  { title: 'Guild Postings', headings: ['Postings'] },
  { title: 'Tidbits' },
  { title: 'Rules', headings: ['House Rules', 'Rule Clarifications'] },
  { title: 'Editorial' },
  { title: 'Letters', headings: ['Letters to the Editor'] },
  { title: 'Archive' },
  { title: 'Advertisements' },
];

const usualNames = new Set(usualDepartments.flatMap(({ title, headings = [] }) => [title, ...headings]));

/** Gives the usual departments their names in the campaign's words. They keep their addresses and their English headings. */
export function translateDepartments<Department extends { title: string; headings: string[] }>(
  departments: Department[],
  t: Translate,
): Department[] {
  const owners = new Map(
    departments.flatMap((each) => [each.title, ...each.headings].map((name) => [slug(name), each])),
  );
  return departments.map((department) => {
    const isFree = (name: string): boolean => (owners.get(slug(name)) ?? department) === department;
    const translated = (name: string): string => (usualNames.has(name) && isFree(t(name)) ? t(name) : name);
    const names = [department.title, ...department.headings];
    const [title = department.title, ...headings] = new Set([...names.map(translated), ...names]);
    return { ...department, title, headings };
  });
}
