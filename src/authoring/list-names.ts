import { isAtTop } from '../base/kinds.ts';
import { readCalculator } from '../campaign/calculator/index.ts';
import { readText } from '../campaign/dialect/read.ts';
import type { Component } from '../campaign/dialect/component.ts';
import { loreKinds } from '../campaign/lore-kinds.ts';
import { readCampaign } from '../campaign/read.ts';
import { isPicture } from '../edition/media/file-types.ts';
import { sections } from '../edition/sections.ts';
import { translator } from '../language/translator.ts';

/** What the menu can name, each with words for the GM. */
export function listMenuChoices(root: string): [id: string, words: string][] {
  const { config, pages } = readCampaign(root);
  const own = pages.filter(({ kind }) => isAtTop(kind));
  const isTaken = (id: string): boolean => Object.hasOwn(sections, id) || own.some((page) => page.id === id);
  return [
    ...own.map(({ id, fields }): [string, string] => [id, `${fields.title} (page)`]),
    ...Object.entries(sections).map(([id, { title }]): [string, string] => [id, title(translator(config))]),
    ...loreKinds(config).map(({ id, title }): [string, string] => [
      isTaken(id) ? `kinds/${id}` : id,
      `${title} (kind)`,
    ]),
    ...config.departments.flatMap(({ id, title }): [string, string][] =>
      isTaken(id) ? [] : [[id, `${title} (department)`]],
    ),
  ];
}

/** Every picture, as any page or setting names it. */
export function listPictures(root: string): string[] {
  return readCampaign(root)
    .attachments.filter(isPicture)
    .map((file) => file.replace(/^content\//, ''));
}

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
