import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../base/problems.ts';
import { catalogueName } from '../../build/catalogue.ts';
import { patience } from '../patience.ts';

/**
 * Waits until the site at `url` has this very catalogue, for up to ten minutes. `failure` is asked now and then
 * whether the host has given up.
 */
export async function waitForSite(
  url: string,
  catalogue: string,
  failure?: () => Promise<string | undefined>,
): Promise<void> {
  const deadline = Date.now() + 10 * patience();
  for (let pause = 250; Date.now() < deadline; pause = Math.min(pause * 2, 5000)) {
    // A new query each time gets past the host's cache.
    const served = await fetch(new URL(`${catalogueName}?${Date.now()}`, url), {
      signal: AbortSignal.timeout(patience()),
    })
      .then((response) => response.text())
      .catch(() => undefined);
    if (served === catalogue) return;
    const reason = await failure?.().catch(() => undefined);
    if (reason)
      throw new Refusal(
        `The host has the site, but could not put it online (${reason}).\nTry again in a few minutes.`,
      );
    await sleep(pause);
  }
  throw new Refusal(
    `The host has the site, but ${url} does not show it yet.\nThis is sometimes slow. Try again in a few minutes: nothing is uploaded twice.`,
  );
}
