import { Refusal } from '../../base/problems.ts';
import { readCampaign } from '../../campaign/read.ts';
import { changePage } from '../forms/change.ts';
import { withChange } from '../forms/form-value.ts';
import { planRename, type RenamePlan } from './index.ts';
import { savedText } from '../links/link-reader.ts';

/** Works out the rest of a renaming, for a page whose title has already been typed over. */
export function planAfterRetitling(root: string, file: string, oldTitle: string): Promise<RenamePlan> {
  const campaign = readCampaign(root);
  const page = campaign.pages.find((each) => each.file === file);
  if (!page) throw new Refusal('That page is no longer there.');
  const asItWas = changePage(page, savedText(campaign, page).saved, (value) =>
    withChange(value, ['title'], { text: oldTitle }),
  );
  const before = readCampaign(root, new Map([[file, asItWas]]));
  return planRename(
    before,
    before.pages.find((each) => each.file === file)!,
    { title: page.fields.title },
  );
}
