import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchCampaign } from '../../src/build/serve/watch.ts';
import { makeCampaign } from '../support/campaign.ts';

test('a save that empties the file and then fills it is one change', async () => {
  const root = makeCampaign({ 'issues/1.mdx': 'Old words.' });
  const path = join(root, 'content/issues/1.mdx');
  const changed = vi.fn();
  onTestFinished(await watchCampaign(root, changed));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  const file = openSync(path, 'w');
  // The watcher's clock stands still, so it sees the empty file and no time passes for it.
  await pause(200);
  writeSync(file, 'New words.');
  closeSync(file);

  await vi.waitUntil(() => changed.mock.calls.length > 0, { timeout: 30_000 });
  vi.runAllTimers();
  expect(changed.mock.calls).toEqual([[[path]]]);
});
