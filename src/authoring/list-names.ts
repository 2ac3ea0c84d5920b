import { readCalculator } from '../campaign/calculator/index.ts';
import { readText } from '../campaign/dialect/read.ts';
import type { Component } from '../campaign/dialect/tokens.ts';
import { readCampaign } from '../campaign/read.ts';

export function listDepartments(root: string): string[] {
  return readCampaign(root).config.departments.map(({ title }) => title);
}

export function listComponents(root: string): Component[] {
  return [...readCampaign(root).components.values()];
}

/** Every calculator's title by its name, secret ones too. */
export function listCalculators(root: string): Record<string, string> {
  const found = readCampaign(root)
    .pages.filter(({ text }) => /calculator/i.test(text))
    .flatMap((page) =>
      readText(page, { forGm: true, isPublished: () => false }).calculators.flatMap(
        ({ yaml }) => readCalculator(yaml, { name: page.id, title: page.fields.title }).source ?? [],
      ),
    );
  return Object.fromEntries(found.map(({ name, title }) => [name, title]));
}
