import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/campaign.ts';

/** Each line that it is sent names a folder, whose desk it then starts. */
const starter = `
  import { createInterface } from 'node:readline';
  import { startDesk } from '${new URL('../../src/desk/start.ts', import.meta.url)}';
  console.log('ready');
  for await (const root of createInterface(process.stdin)) console.log(JSON.stringify(await startDesk(root)));`;

async function starters(home: string) {
  const env = { HOME: home, APPDATA: home };
  const children = [1, 2, 3].map(() =>
    spawn(process.execPath, ['--input-type=module', '--eval', starter], { env }),
  );
  const ended = children.map((child) => once(child, 'exit'));
  const stop = async () => void (await Promise.all(children.map((child, at) => (child.kill(), ended[at]))));
  onTestFinished(stop);
  const answers = () => Promise.all(children.map((child) => once(child.stdout, 'data').then(String)));
  await answers();
  async function startTogether(root: string) {
    for (const child of children) child.stdin.write(`${root}\n`);
    return (await answers()).map((answer) => JSON.parse(answer));
  }
  return { startTogether, stop };
}

test('desks that start at the same moment become one, the first time and the next', async () => {
  const [home, roots] = [tempFolder(), Array.from({ length: 10 }, tempFolder)];
  for (const time of ['first', 'next']) {
    const { startTogether, stop } = await starters(home);
    for (const root of roots) {
      const desks = await startTogether(root);
      expect(desks.map(({ wasRunning }) => wasRunning).sort(), time).toEqual([false, true, true]);
      expect(new Set(desks.map(({ url }) => url)).size, time).toBe(1);
    }
    await stop();
  }
});
