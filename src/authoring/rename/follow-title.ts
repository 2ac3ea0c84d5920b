import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { schemas } from '../../campaign/front-matter.ts';
import { readCampaign } from '../../campaign/read.ts';
import { changeFields } from '../forms/form-text.ts';
import { withChange } from '../forms/form-value.ts';
import { shapeOf } from '../forms/shape.ts';
import { planRename, type RenamePlan } from './index.ts';
import { savedText } from './link-reader.ts';

/** Works out the rest of a renaming, for a page whose title has already been typed over. */
export function planAfterRetitling(
  campaign: Campaign,
  page: SourcePage,
  oldTitle: string,
): Promise<RenamePlan> {
  const { file, kind, fields } = page;
  const asItWas = changeFields(
    { file, text: savedText(campaign, page).saved },
    shapeOf(schemas[kind]),
    (value) => withChange(value, ['title'], { text: oldTitle }),
  );
  const before = readCampaign(campaign.root, new Map([[file, asItWas]]));
  return planRename(
    before,
    before.pages.find((each) => each.file === file)!,
    { title: fields.title },
  );
}
