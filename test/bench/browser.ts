import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import type { Browser, Page } from 'playwright-core';

/** How a reader searches one of the two sites. */
export interface SearchControls {
  button: string;
  input: string;
  result: string;
}

/** Serves a folder as static hosts do: text gzipped, and good for ten minutes. Each answer takes `latency` ms. */
export async function host(folder: string, latency = 0) {
  const packed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    if (latency) await setTimeout(latency);
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const file = join(folder, path.replace(/\/$/, '/index.html'));
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = lookup(file) ?? 'application/octet-stream';
    const isText = /text|javascript|json|xml/.test(type);
    if (!packed.has(file)) packed.set(file, isText ? gzipSync(readFileSync(file)) : readFileSync(file));
    const headers = {
      'Content-Type': type,
      'Cache-Control': 'max-age=600',
      'Content-Length': packed.get(file).length,
    };
    response
      .writeHead(200, { ...headers, ...(isText && { 'Content-Encoding': 'gzip' }) })
      .end(packed.get(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const setLatency = (milliseconds: number) => void (latency = milliseconds);
  return { url, setLatency, close: () => server.close().closeAllConnections() };
}

/** A cold phone: 4× slower, on 1.6 Mbit/s with 150 ms of latency. A service worker would escape that throttle. */
export async function onPhone<Result>(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<Result>,
  { slowNetwork = true } = {},
) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  if (slowNetwork)
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  try {
    return await use(page);
  } finally {
    await context.close();
  }
}

export function pageLoad(page: Page) {
  return page.evaluate(async () => {
    const entries = (type: string) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    };
    const code = performance.getEntriesByType('resource').filter(({ name }) => /\.(css|js)(\?|$)/.test(name));
    const inline = [...document.querySelectorAll('style, script:not([src])')].map(
      (element) => element.textContent,
    );
    const zipped = await new Response(
      new Blob(inline).stream().pipeThrough(new CompressionStream('gzip')),
    ).blob();
    return {
      lcp: entries('largest-contentful-paint').at(-1).startTime,
      shift: entries('layout-shift').reduce((sum, entry) => sum + entry.value, 0),
      kilobytes: code.reduce((sum, entry) => sum + entry.encodedBodySize, zipped.size) / 1000,
    };
  });
}

/** Milliseconds from the tap, and then from typing each later query, until a result that holds the query shows. */
export function searchTimes(page: Page, controls: SearchControls, queries: string[]) {
  return page.evaluate(
    async ({ button, input, result, queries }) => {
      const until = async (find) => {
        for (const end = performance.now() + 20_000; !find(); await new Promise(requestAnimationFrame)) {
          if (performance.now() > end) throw new Error('No result came.');
        }
        return find();
      };
      const times = [];
      for (const query of queries) {
        const started = performance.now();
        if (times.length === 0) document.querySelector(button).click();
        const field = await until(() =>
          [...document.querySelectorAll(input)].find((each) => each.checkVisibility()),
        );
        field.value = query;
        field.dispatchEvent(new InputEvent('input', { bubbles: true }));
        await until(() =>
          [...document.querySelectorAll(result)].some((each) =>
            each.textContent.toLowerCase().includes(query.toLowerCase()),
          ),
        );
        times.push(performance.now() - started);
        await new Promise((resolve) => globalThis.setTimeout(resolve, 1500));
      }
      return times;
    },
    { ...controls, queries },
  );
}

/** Milliseconds from saving a file until an open page shows the new words, for each of several saves. */
export async function saveTimes(browser: Browser, url: string, file: string, saves: number) {
  const page = await browser.newPage();
  await page.goto(url, { timeout: 300_000, waitUntil: 'networkidle' });
  await setTimeout(5000);
  const times: number[] = [];
  for (let save = 0; save < saves; save++) {
    const words = `Saved${save}x${Date.now()}`;
    const started = Date.now();
    appendFileSync(file, `\n${words}\n`);
    const seen = await page.waitForFunction(
      (text) => document.body?.textContent.includes(text) && Date.now(),
      words,
      { timeout: 120_000 },
    );
    times.push((await seen.jsonValue()) - started);
    await setTimeout(2000);
  }
  await page.close();
  return times;
}
