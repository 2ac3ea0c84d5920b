import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { init } from '../../src/authoring/init.ts';
import { shortcuts, writeShortcuts } from '../../src/authoring/shortcuts.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';

const onUnix = test.skipIf(process.platform === 'win32');

onUnix('a shortcut double-clicked twice, with no Node on the PATH, opens one desk', async () => {
  const [parent, home] = [tempFolder(), tempFolder()];
  init(join(parent, 'first name'));
  const root = join(parent, `D&D #2 it's $HOME`);
  renameSync(join(parent, 'first name'), root);
  const env = { HOME: home, PATH: home };
  const clicks = ['Mac.command', 'Linux.sh'].map((name) => {
    const child = spawn(join(root, `Open desk on ${name}`), { env, cwd: home, detached: true });
    onTestFinished(() => void (child.exitCode ?? process.kill(-child.pid!)));
    return once(child.stdout, 'data').then(String);
  });
  const printed = await Promise.all(clicks);
  const [first, second] = printed.map((text) => /http:\S+/.exec(text)![0]);
  expect(second).toBe(first);
  expect(printed.filter((text) => text.includes('already open'))).toHaveLength(1);

  const { origin, searchParams } = new URL(first!);
  const headers = { Authorization: `Bearer ${searchParams.get('key')}` };
  expect(await (await fetch(`${origin}/desk/api/campaign`, { headers })).json()).toMatchObject({
    folder: root,
  });
});

onUnix("a shortcut finds the folder's own Questcrier when the recorded places have gone", async () => {
  const root = tempFolder();
  writeFiles(root, {
    'node_modules/questcrier/src/cli/launcher.js': 'console.log(process.argv.slice(2).join())',
  });
  writeShortcuts(root, shortcuts("/gone/it's/node", '/gone/launcher.js'));
  const env = { PATH: join(process.execPath, '..') };
  const { stdout } = await promisify(execFile)(join(root, 'Open desk on Mac.command'), { env });
  expect(stdout).toBe('desk,--open\n');
});

test('the Windows shortcut quotes each path', () => {
  const root = tempFolder();
  writeShortcuts(root, shortcuts('C:\\100% & more\\node.exe', 'C:\\D&D #2\\launcher.js'));
  const text = readFileSync(join(root, 'Open desk on Windows.cmd'), 'utf8');
  expect(text).toContain('set "node=C:\\100%% & more\\node.exe"\r\n');
  expect(text.replace(/"[^"\r]*"/g, '')).not.toMatch(/%|D&D|[^\r]\n/);
});
