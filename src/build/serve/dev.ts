import type { Problem } from '../../base/problems.ts';
import type { Audience } from '../../edition/model.ts';
import { notFoundAddress } from '../addresses.ts';
import type { Press } from '../astro/press.ts';
import { runAstro } from '../astro/run.ts';
import { openLiveSite, type LiveSite } from './live-site.ts';
import { addSlash, send, serveLoopback, type Answer } from './loopback.ts';
import { problemsPage, warningsAddress, warningsPanel, warningsScript } from './problems.ts';
import { changesAddress, Reloader } from './reload.ts';
import { watchCampaign } from './watch.ts';

interface Dev {
  root: string;
  audience: Audience;
  port?: number;
  /** Finds the campaign's warnings, for the GM's view. */
  check(): Promise<Problem[]>;
  ready(url: string): void;
  /** Called each time the campaign has been read, with what stopped that, if anything did. */
  read(error?: Error): void;
}

/** Long enough for an editor to finish saving. */
const settlingMs = 20;

/**
 * The live preview, which runs until the program is stopped. The site's code is bundled once, as for a build,
 * and each request then prints one page. No address leads to a file but those of `public/`.
 */
export function dev(options: Dev): Promise<void> {
  return runAstro({
    async run(press) {
      options.ready(await serveLoopback(await liveAnswer(options, press), options.port, 4321));
      await new Promise(() => {});
    },
  });
}

async function liveAnswer({ root, audience, check, read }: Dev, press: Press): Promise<Answer> {
  const reloader = new Reloader();
  let site: Promise<LiveSite> | undefined;
  let warnings: Promise<Problem[]> | undefined;
  let lastReading: Promise<void> = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;

  function current(): Promise<LiveSite> {
    if (site) return site;
    // Readings take turns, or a slow one could leave the press with an older edition.
    site = lastReading.then(() => openLiveSite(root, audience, press));
    lastReading = site.then(() => read(), read);
    return site;
  }

  await watchCampaign(root, () => {
    site = warnings = undefined;
    clearTimeout(settling);
    settling = setTimeout(() => {
      reloader.announce();
      void current();
    }, settlingMs);
  });
  void current();

  return async (address, request, response) => {
    if (address === changesAddress) return reloader.listen(response);
    if (address === warningsAddress && audience === 'gm') {
      return send(response, 200, 'html', warningsPanel(await (warnings ??= check())));
    }
    const reload = reloader.script();
    const sendPage = (status: number, page: string): void => {
      const scripts = reload + (status === 200 && audience === 'gm' ? warningsScript : '');
      send(response, status, 'html', page.replace(/(<\/body>\s*<\/html>\s*)?$/, `${scripts}$1`));
    };
    try {
      const at = await current();
      const content = await at(address);
      if (typeof content === 'string' && /(\/|\.html)$/.test(address)) sendPage(200, content);
      else if (content !== undefined) send(response, 200, address, content);
      else if (!address.endsWith('/') && (await at(`${address}/`))) addSlash(request, response);
      else sendPage(404, String(await at(notFoundAddress)));
    } catch (error) {
      sendPage(500, problemsPage(error as Error));
    }
  };
}
