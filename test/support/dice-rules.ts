import { readRecipes } from '../../src/authoring/recipes.ts';
import { slug } from '../../src/base/slug.ts';

const tenSided = (size: number, ...formulas: string[]) => `inputs:
  size: { min: 1, max: 100, default: ${size} }
rolls:
  pool: (size)d10
values:
  successes: showing(pool, 8, 10)
${formulas.map((formula, place) => `  chance_${place + 1}: chance(${formula})\n`).join('')}`;

const everything = 'successes - showing(pool, 1) + highest(pool) - lowest(pool) >= 12';

/** A rule for each recipe, for 20d10 read in four ways at once, and for a pool past the limit, by path under `content/`. */
export function diceRules(): Record<string, string> {
  const calculators = [
    ...readRecipes(),
    { title: 'Twenty dice', about: '', yaml: tenSided(20, 'showing(pool, 1) > successes', everything) },
    { title: 'Too many dice', about: '', yaml: tenSided(100, everything) },
  ];
  return Object.fromEntries(
    calculators.map(({ title, about, yaml }) => [
      `rules/${slug(title)}.md`,
      `---\ntitle: ${title}\n---\n\n${about}\n\n\`\`\`calculator\n${yaml}\`\`\`\n`,
    ]),
  );
}
