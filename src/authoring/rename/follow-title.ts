import { Refusal } from '../../base/problems.ts';
import { schemas } from '../../campaign/front-matter.ts';
import { readCampaign } from '../../campaign/read.ts';
import { changeFields } from '../forms/form-text.ts';
import { withChange } from '../forms/form-value.ts';
import { shapeOf } from '../forms/shape.ts';
import { planRename, type RenamePlan } from './index.ts';
import { savedText } from './link-reader.ts';

/** Works out the rest of a renaming, for a page whose title has already been typed over. */
export function planAfterRetitling(root: string, file: string, oldTitle: string): Promise<RenamePlan> {
  const campaign = readCampaign(root);
  const page = campaign.pages.find((each) => each.file === file);
  if (!page) throw new Refusal('That page is no longer there.');
  const { kind, fields } = page;
  const asItWas = changeFields(
    { file, text: savedText(campaign, page).saved },
    shapeOf(schemas[kind]),
    (value) => withChange(value, ['title'], { text: oldTitle }),
  );
  const before = readCampaign(root, new Map([[file, asItWas]]));
  return planRename(
    before,
    before.pages.find((each) => each.file === file)!,
    { title: fields.title },
  );
}
