import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import type { Config } from '../../campaign/config.ts';
import { schemas } from '../../campaign/front-matter.ts';
import { findLoreKind } from '../../campaign/lore-kinds.ts';
import { readCampaign } from '../../campaign/read.ts';
import { changeFields } from '../forms/form-text.ts';
import { withChange } from '../forms/form-value.ts';
import { shapeOf } from '../forms/shape.ts';
import type { Edit } from '../save-edits.ts';
import { renameInMenu } from './follow-settings.ts';

/** The kinds that one version of the settings has, and the other has not by that id and title. */
function kindsOnlyIn({ kinds }: Config, other: Config): Config['kinds'] {
  return kinds.filter(({ id, title }) => !other.kinds.some((kind) => kind.id === id && kind.title === title));
}

/**
 * What it takes for lore pages and the menu to follow a kind whose id or title has been typed over. It refuses while
 * the settings can't be read.
 */
export function planAfterRenamingKind(root: string, oldSettings: string): Edit[] {
  const { config, settingsFile, pages, problems } = readCampaign(root);
  const slips = problems.filter(({ file, warning }) => file === settingsFile && !warning);
  if (slips.length > 0) throw new Refusal('Put the settings right first.', slips);
  const old = readCampaign(root, new Map([[settingsFile, oldSettings]])).config;
  const [[gone, ...more], [renamed]] = [kindsOnlyIn(old, config), kindsOnlyIn(config, old)];
  if (!gone || !renamed || more.length > 0 || old.kinds.length !== config.kinds.length) return [];

  const isLost = (name: string): boolean =>
    findLoreKind(old, name)?.id === gone.id && findLoreKind(config, name)?.id !== renamed.id;
  function edit(file: string, change: (text: string) => string): Edit {
    const before = readFileSync(join(root, file), 'utf8');
    return { file, before, after: change(before) };
  }
  const lore = shapeOf(schemas.lore);
  const inPages = pages
    .filter((page) => page.kind === 'lore' && !page.isNote && isLost(page.fields.kind!))
    .map(({ file }) =>
      edit(file, (text) =>
        changeFields({ file, text }, lore, (value) => withChange(value, ['kind'], { text: renamed.id })),
      ),
    );
  // An item of the menu that names a page leads there, whatever kind has that name too.
  const isLostItem = (typed: string): boolean =>
    isLost(typed.replace(/^\/?(?:lore\/)?kinds\//i, '')) && !pages.some(({ id }) => id === typed);
  if (!config.menu.some(isLostItem)) return inPages;
  return [
    ...inPages,
    edit(settingsFile, (text) => renameInMenu(text, (typed) => (isLostItem(typed) ? renamed.id : typed))),
  ];
}
