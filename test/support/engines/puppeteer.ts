import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer, { type ElementHandle, type LaunchOptions } from 'puppeteer-core';
import { chromiumOptions } from '../chromium.ts';
import { patience, type Driver } from './driver.ts';

export function startChromium(path: string) {
  const { executablePath, args } = chromiumOptions(path);
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return start({ executablePath, args: [...args, ...asRoot], pipe: true });
}

/** Firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian lacks. */
export async function startFirefox(executablePath: string) {
  // No set of switches stops all of Firefox's own requests, so they go to a proxy that hangs up. Loopback is exempt.
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address() as AddressInfo;
  const extraPrefsFirefox = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disablePrefetch': true,
    'network.trr.mode': 5,
    'dom.push.connection.enabled': false,
  };
  const driver = await start({ browser: 'firefox', executablePath, extraPrefsFirefox });
  return { ...driver, close: () => driver.close().finally(() => proxy.close()) };
}

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 500, height: 844 },
    timeout: patience,
    // Watching a page's requests changes how they are made and cached.
    networkEnabled: false,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(patience);
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, path) =>
      ((await page.$(selector)) as ElementHandle<HTMLInputElement>).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
