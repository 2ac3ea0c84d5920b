import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from '../../base/slug.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { findMenuItem } from '../../edition/menu.ts';
import { changeSettings } from '../forms/change.ts';
import { withChange } from '../forms/form-value.ts';
import { fullId } from '../page-ids.ts';
import type { Edit } from '../save-edits.ts';
import { followLinks, type Renaming } from './follow-links.ts';
import type { LinkReader } from '../links/link-reader.ts';

/** The page that an item of the menu names, if any. */
export function pageInMenu(typed: string, { context, names }: LinkReader): SourcePage | undefined {
  const item = findMenuItem(typed, context, names);
  return 'page' in item ? item.page : undefined;
}

/** The settings with the menu and the announcement's links leading where they did, if that changes them. */
export function followSettings(renaming: Renaming): Edit[] {
  const { before, after, successorOf } = renaming;
  const { root, settingsFile: file } = before.campaign;
  const saved = readFileSync(join(root, file), 'utf8');
  const [was, now] = [before.announced?.source, after.announced?.source];
  const linked =
    was && now
      ? followLinks(
          was,
          { saved, bodyStart: saved.length },
          { ...renaming, successorOf: (page) => (page === was ? now : successorOf(page)) },
        )
      : saved;
  const text = followMenu(linked, renaming);
  return text === saved ? [] : [{ file, before: saved, after: text }];
}

function followMenu(text: string, { before, after, subject, successorOf }: Renaming): string {
  function nameFor(typed: string): string {
    const page = pageInMenu(typed, before);
    if (!page) return typed;
    const target = successorOf(page);
    const isOldId =
      page === subject && target.id !== page.id && slug(typed.split('/').findLast(Boolean)!) === page.id;
    return (
      [...(isOldId ? [] : [typed]), target.id].find((name) => pageInMenu(name, after) === target) ??
      fullId(target)
    );
  }
  return before.campaign.config.menu.every((typed) => nameFor(typed) === typed)
    ? text
    : renameInMenu(text, nameFor);
}

/** The settings' text with each item of the menu as `nameFor` gives it. */
export function renameInMenu(text: string, nameFor: (typed: string) => string): string {
  return changeSettings(text, (value) => {
    const items = value.fields['menu']!.items.map((item) =>
      nameFor(item.text) === item.text ? item : { ...item, text: nameFor(item.text), changed: true },
    );
    return withChange(value, ['menu'], { items });
  });
}
