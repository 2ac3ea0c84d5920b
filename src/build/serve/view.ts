import type { IncomingMessage } from 'node:http';
import { obtain, once } from '../../base/lazy.ts';
import { Refusal } from '../../base/problems.ts';
import { campaignOf, checkCampaign } from '../../edition/index.ts';
import type { Audience } from '../../edition/model.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { readSources, type Sources } from '../sources.ts';

/** What the live preview answers a request from. With a failure, any sources are from before it. */
export interface View extends Pick<SiteData, 'failure' | 'warnings'> {
  sources?: Sources;
}

/**
 * Called again after each change to the campaign. It gives the way to find a request's view, which stays the same
 * object until then. With no request, that is the view most likely to be asked for next.
 */
export type Views = () => (request?: IncomingMessage) => Promise<View>;

export function failureOf(error: unknown): SiteData['failure'] {
  return { message: (error as Error).message, problems: error instanceof Refusal ? error.problems : [] };
}

/**
 * The view of whichever audience `audienceOf` finds for a request. `read` is called after each reading, with what
 * stopped it, if anything did.
 */
export function liveViews(
  root: string,
  audienceOf: (request?: IncomingMessage) => Audience,
  read?: (error?: Error) => void,
): Views {
  async function viewOf(audience: Audience): Promise<View> {
    try {
      const sources = await readSources(root, audience);
      read?.();
      const warnings = once(() => checkCampaign(campaignOf(sources.edition)));
      return { sources, warnings: audience === 'gm' ? warnings : undefined };
    } catch (error) {
      read?.(error as Error);
      return { failure: failureOf(error) };
    }
  }

  let asked = audienceOf();
  return () => {
    const views = new Map<string, Promise<View>>();
    return (request) => {
      if (request) asked = audienceOf(request);
      return obtain(views, JSON.stringify(asked), () => viewOf(asked));
    };
  };
}
