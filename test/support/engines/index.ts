import { expect, inject, test, vi } from 'vitest';
import type { Program } from '../setup.ts';
import { patience, type Driver } from './driver.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { startWebKit } from './webkit.ts';

const engines: Record<string, { needs: Program[]; start(...paths: string[]): Promise<Driver> }> = {
  Chromium: { needs: ['chromium'], start: startChromium },
  Firefox: { needs: ['firefox'], start: startFirefox },
  WebKit: { needs: ['webkitDriver', 'xvfb'], start: startWebKit },
};

export type Tab = ReturnType<typeof tabOf>;

/**
 * One test for each engine, in a new browser that is closed after it. A browser that isn't installed fails its
 * test in CI, and elsewhere skips it with the reason.
 */
export function testInEachEngine(name: string, run: (tab: Tab, engine: string) => Promise<void>) {
  for (const [engine, { needs, start }] of Object.entries(engines)) {
    test(`${engine}: ${name}`, { timeout: 5 * patience }, async ({ skip, onTestFinished }) => {
      const programs = needs.map((need) => inject('programs')[need]);
      const failure = programs.find((program) => program.failure)?.failure;
      if (failure && process.env.CI) throw new Error(failure);
      if (failure) skip(failure);
      const driver = await start(...programs.map(({ path }) => path!));
      onTestFinished(async () => void (await driver.close()));
      await run(tabOf(driver), engine);
    });
  }
}

/** Adds the waiting that WebDriver leaves to its caller. */
export function tabOf(driver: Driver) {
  const waiting = { timeout: patience, interval: 200 };

  /** Calls a function in the page. Its arguments and result must be JSON. */
  const evaluate = <Args extends unknown[], Result>(inPage: (...args: Args) => Result, ...args: Args) =>
    driver.evaluate(`(${inPage})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>;

  /** Scrolls to the element, and waits until nothing covers it and its island's script has started. */
  const reach = (selector: string) =>
    vi.waitFor(async () => {
      const isReady = await evaluate((selector) => {
        const element = document.querySelector(selector);
        element?.scrollIntoView({ block: 'center', behavior: 'instant' });
        if (!element || element.matches(':disabled, astro-island[ssr] *')) return false;
        const [box] = element.getClientRects();
        return (
          box && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
        );
      }, selector);
      if (!isReady) throw new Error(`${selector} can't be clicked.`);
    }, waiting);

  return {
    ...driver,
    evaluate,
    async click(selector: string) {
      await reach(selector);
      await driver.click(selector);
    },
    /** Assertions on the element's text, which wait until they hold. It is empty while there is no such element. */
    expectText: (selector: string) =>
      expect.poll(
        () =>
          evaluate((selector) => document.querySelector<HTMLElement>(selector)?.innerText ?? '', selector),
        waiting,
      ),
    /** The same, on what a function in the page returns. */
    expectValue: <Args extends unknown[]>(inPage: (...args: Args) => unknown, ...args: Args) =>
      expect.poll(() => evaluate(inPage, ...args), waiting),
  };
}
