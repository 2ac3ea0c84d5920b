import type { IncomingMessage } from 'node:http';
import { once } from '../../base/lazy.ts';
import { Refusal } from '../../base/problems.ts';
import { checkFolder } from '../../edition/index.ts';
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

/** One audience's view for every request. `read` is called after each reading, with what stopped it, if anything did. */
export function oneView(root: string, audience: Audience, read?: (error?: Error) => void): Views {
  return () =>
    once(async () => {
      try {
        const sources = await readSources(root, audience);
        read?.();
        return { sources, warnings: audience === 'gm' ? once(() => checkFolder(root)) : undefined };
      } catch (error) {
        read?.(error as Error);
        return { failure: failureOf(error) };
      }
    });
}
