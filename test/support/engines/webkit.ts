import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, By } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { tempFolder } from '../campaign.ts';
import { patience, type Driver } from './driver.ts';

/** WebKitGTK has no headless mode, so it gets a display of its own. It makes no requests but a page's. */
export async function startWebKit(driverPath: string, xvfbPath: string): Promise<Driver> {
  const xvfb = spawn(xvfbPath, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let service;
  const stop = async () => {
    await service?.kill();
    xvfb.kill();
  };
  try {
    const [display] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(patience) });
    service = new DriverService.Builder(driverPath)
      .setLoopback(true)
      .setEnvironment({
        PATH: process.env.PATH,
        HOME: tempFolder(),
        DISPLAY: `:${String(display).trim()}`,
        NO_AT_BRIDGE: '1',
        // Without a graphics card, compositing is slow.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      })
      .build();
    const session = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start(patience))
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: patience, pageLoad: patience } })
      .build();
    await session.manage().window().setRect({ width: 500, height: 900 });
    const find = (selector: string) => session.findElement(By.css(selector));
    return {
      goto: (url) => session.get(url),
      evaluate: (expression) => session.executeScript(`return (${expression})`),
      click: (selector) => find(selector).click(),
      type: (text) => session.actions().sendKeys(text).perform(),
      upload: (selector, path) => find(selector).sendKeys(path),
      screenshot: async () => Buffer.from(await session.takeScreenshot(), 'base64'),
      close: () => session.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
