import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { asPublished } from '../authoring/as-published.ts';
import { listPages } from '../authoring/list-pages.ts';
import { obtain, once } from '../base/lazy.ts';
import { Refusal } from '../base/problems.ts';
import { readPublic } from '../build/public.ts';
import { failureOf, type View, type Views } from '../build/serve/view.ts';
import { readCampaign } from '../campaign/read.ts';
import { makeEdition, type Audience } from '../edition/index.ts';
import { isAwaited } from '../edition/withheld.ts';

/** How many editions are held at once. */
const mostViews = 4;

/**
 * The GM's view is made whatever problems there are, since the editor shows those. Any other view of a draft is the
 * site as it would be with that draft published. While that has problems, which may be a secret's half-typed mark,
 * it stays as it last was without any.
 */
export function deskViews(root: string, audienceOf: (request: IncomingMessage) => Audience): Views {
  const lastSound = new Map<string, View['sources']>();
  let asked: { audience: Audience; draft?: string } = { audience: 'gm' };

  async function read({ audience, draft }: typeof asked, name: string): Promise<View> {
    try {
      const campaign = draft ? asPublished(readCampaign(root), draft) : readCampaign(root);
      const [{ edition, problems }, open] = [await makeEdition(campaign, audience), await readPublic(root)];
      const errors = [...problems, ...open.problems].filter(({ warning }) => !warning);
      if (audience !== 'gm' && errors.length > 0) {
        throw new Refusal("Players can't be given this until these problems are put right.", errors);
      }
      const sources = {
        edition,
        publicFiles: open.files,
        pictureCache: join(root, '.questcrier', draft || audience === 'gm' ? 'gm' : 'players'),
        readers: campaign.config.readers,
      };
      lastSound.delete(name);
      trim(lastSound.set(name, sources));
      return { sources };
    } catch (error) {
      return { sources: lastSound.get(name), failure: failureOf(error) };
    }
  }

  return () => {
    const views = new Map<string, Promise<View>>();
    const drafts = once(() => draftsByAddress(root));
    return (request) => {
      if (request) {
        const audience = audienceOf(request);
        asked = { audience, draft: audience === 'gm' ? undefined : drafts().get(pageOf(request)) };
      }
      const name = JSON.stringify(asked);
      trim(views);
      return obtain(views, name, () => read(asked, name));
    };
  };
}

function trim(held: Map<string, unknown>): void {
  if (held.size > mostViews) held.delete(held.keys().next().value!);
}

function draftsByAddress(root: string): Map<string, string> {
  try {
    const waiting = listPages(root).pages.filter(({ withheld }) => isAwaited(withheld));
    return new Map(waiting.map(({ address, file }) => [encodeURI(address), file]));
  } catch {
    // Reading the view says what is wrong.
    return new Map();
  }
}

/** The address of the page that a request is for, or that wants this picture or file. */
function pageOf({ url = '', headers }: IncomingMessage): string {
  const { pathname } = new URL(url, 'http://localhost');
  const isPage = pathname.endsWith('/') && !pathname.startsWith('/_');
  return isPage ? pathname : (URL.parse(headers.referer ?? '')?.pathname ?? pathname);
}
