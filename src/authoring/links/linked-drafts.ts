import { findSigns } from '../../campaign/dialect/signs/index.ts';
import { within } from '../../campaign/dialect/signs/scan.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { linkReader } from './link-reader.ts';
import { findWrittenLinks } from './written-links.ts';

/** The drafts that these pages link to outside their secrets. Players get only the words of such a link. */
export async function linkedDrafts(campaign: Campaign, pages: SourcePage[]): Promise<SourcePage[]> {
  const isDraft = ({ fields }: SourcePage): boolean => fields.draft && !fields.secret;
  if (pages.length === 0 || !campaign.pages.some(isDraft)) return [];
  const { follow } = await linkReader(campaign);
  const linked = pages.flatMap((page) => {
    const isHidden = within(findSigns(page.text, page.bodyStart, () => {}).hidden);
    return findWrittenLinks(page.text, page.bodyStart).flatMap(
      (link) => (!isHidden(link.at) && follow(link, page)?.page) || [],
    );
  });
  return [...new Set(linked)].filter(isDraft);
}
