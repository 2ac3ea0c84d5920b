import { readFileSync } from 'node:fs';

export interface Recipe {
  title: string;
  about: string;
  /** What goes between a calculator's fences. */
  yaml: string;
}

/** The calculators of the manual's Recipes page, which is their only copy. */
export function readRecipes(): Recipe[] {
  const manual = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8').replaceAll('\r', '');
  return Array.from(
    manual.matchAll(/^## (.+?)\n\n(.+?)\n\n```calculator\n(.+?\n)```$/gms),
    ([, title, about, yaml]) => ({
      title: title!,
      about: about!.replaceAll('\n', ' '),
      yaml: yaml!,
    }),
  );
}
