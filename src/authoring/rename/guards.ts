import { Refusal, type Problem } from '../../base/problems.ts';
import { findSigns } from '../../campaign/dialect/signs/index.ts';
import { flatten } from '../../campaign/dialect/signs/nest.ts';
import { announcementPassage } from '../../campaign/announcement.ts';
import { textsOf } from '../../campaign/facts/markdown.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { checkCampaign } from '../../edition/index.ts';
import { findStanding, idIn } from '../../edition/pages/standing.ts';

/** What each secret and comment of a page waits for. */
function hiddenIn(page: SourcePage): (string | undefined)[] {
  return textsOf(page)
    .flatMap(({ text, bodyStart }) => flatten(findSigns(text, bodyStart, () => {}).hidden))
    .map(({ until }) => until && idIn(until));
}

/** Refuses a renaming that would change what players get, or make a new problem. */
export async function refuseSideEffects(
  before: Campaign,
  after: Campaign,
  subject: SourcePage,
  newFile: string,
): Promise<void> {
  const moved = (file: string): string => (file === subject.file ? newFile : file);
  const successors = new Map(after.pages.map((page) => [page.file, page]));
  const [was, now] = [findStanding(before, () => {}), findStanding(after, () => {})];
  const newId = successors.get(newFile)!.id;
  const takesNewId = subject.kind === 'issue' && newId !== subject.id;

  for (const page of before.pages) {
    const next = successors.get(moved(page.file))!;
    const refuse = (why: string): never => {
      throw new Refusal(`Nothing was renamed, since “${page.fields.title}” ${why}. Choose another name.`);
    };
    if (was.withheld.get(page) !== now.withheld.get(next))
      refuse(now.withheld.has(next) ? 'would no longer be published as it is now' : 'would be published');
    if (takesNewId && /until/i.test(page.text) && hiddenIn(page).includes(newId))
      refuse(`has a secret that waits for an issue "${newId}", which would come out with this one`);
    if (page.text !== next.text && hiddenIn(page).length !== hiddenIn(next).length)
      refuse('would change in what it hides from players');
  }

  const announcement = announcementPassage(before);
  if (takesNewId && announcement && hiddenIn(announcement).includes(newId))
    throw new Refusal(
      `Nothing was renamed, since the announcement has a secret that waits for an issue "${newId}". Choose another name.`,
    );

  const known = Map.groupBy(await checkCampaign(before), ({ file }) => moved(file));
  const added = [...Map.groupBy(await checkCampaign(after), ({ file }) => file)].flatMap(
    ([file, problems]): Problem[] => {
      const old = known.get(file) ?? [];
      return problems.length > old.length
        ? problems.filter(({ message }) => !old.some((each) => each.message === message))
        : [];
    },
  );
  if (added.length > 0)
    throw new Refusal('Nothing was renamed, since the new name would cause a problem.', added);
}
