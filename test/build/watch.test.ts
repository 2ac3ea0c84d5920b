import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchCampaign } from '../../src/build/serve/watch.ts';
import { makeCampaign, writeFiles } from '../support/campaign.ts';

test('a save that empties the file and then fills it is one change', async () => {
  const root = makeCampaign({ 'issues/1.mdx': 'Old words.' });
  const path = join(root, 'content/issues/1.mdx');
  const [changed, noticed] = [vi.fn(), vi.fn()];
  onTestFinished(await watchCampaign(root, changed, noticed));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());

  const file = openSync(path, 'w');
  // The watcher's clock stands still, so it sees the empty file and no time passes for it.
  while (noticed.mock.calls.length === 0) await pause(10);
  expect(changed).not.toHaveBeenCalled();
  writeSync(file, 'New words.');
  closeSync(file);

  await vi.waitUntil(() => changed.mock.calls.length > 0, { timeout: 30_000 });
  vi.runAllTimers();
  expect(changed.mock.calls).toEqual([[[path]]]);
});

test('a stream of changes is reported before it ends', async () => {
  const root = makeCampaign();
  const changed = vi.fn();
  onTestFinished(await watchCampaign(root, changed));
  for (let count = 0; count < 2000 && changed.mock.calls.length === 0; count++) {
    writeFiles(root, { [`content/${count}.md`]: 'Words.' });
    await pause(2);
  }
  expect(changed).toHaveBeenCalled();
});
