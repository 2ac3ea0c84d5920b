import { exec } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { filesIn } from '../../src/base/folders.ts';
import { tempFolder } from '../support/campaign.ts';
import { checkout, questcrier, startServer } from '../support/cli.ts';
import { startDesk } from '../support/desk.ts';
import { everyFile, sampleSite } from '../support/site.ts';

const run = promisify(exec);
const npm = (args: string, cwd: string) => run(`npm ${args}`, { cwd });

/** What the package is made from, apart from the checkout that other tests are using. */
function copyOfCheckout() {
  const folder = tempFolder();
  for (const name of [
    ...manifest.files,
    'package.json',
    '.gitignore',
    'tsconfig.json',
    'tsconfig.lib.json',
  ]) {
    if (existsSync(checkout + name)) cpSync(checkout + name, join(folder, name), { recursive: true });
  }
  symlinkSync(`${checkout}node_modules`, join(folder, 'node_modules'), 'junction');
  return folder;
}

const home = join(tempFolder(), 'Mes années #2 [100%]');
const installed = join(home, 'node_modules', 'questcrier');
const options = { cwd: home, program: [process.execPath, join(installed, manifest.bin.questcrier)] };
let source: string;

beforeAll(async () => {
  source = copyOfCheckout();
  await npm('pack', source);
  const tarball = readdirSync(source).find((name) => name.endsWith('.tgz'))!;
  cpSync(join(source, tarball), join(home, tarball));
  await npm(`install --prefix . --prefer-offline --no-audit --no-fund ./${tarball}`, home);
}, 900_000);

test('installed from its tarball, it starts, builds and previews a campaign, and leaves itself unchanged', async () => {
  const before = filesIn(installed);
  expect((await npm('exec --no -- questcrier init --sample', home)).stdout).toContain('Started a campaign');
  expect(await questcrier(['build'], options)).toMatchObject({ code: 0 });

  const pagesOf = (site: string) => filesIn(site).filter((name) => name.endsWith('.html'));
  expect(pagesOf(join(home, 'dist'))).toEqual(pagesOf(await sampleSite()));
  expect(everyFile(join(home, 'dist')).get('calculators/falling/index.html')).toContain('<output');

  expect(await questcrier(['init', 'starter'], options)).toMatchObject({ code: 0 });
  const { url, close } = await startServer(['dev', '--root', 'starter'], options);
  const issue = await fetch(`${url}issues/1/`)
    .then((response) => response.text())
    .finally(close);
  expect(issue).toContain('Marta sawed');

  expect(await questcrier(['init', 'tug', '--sample=starship'], options)).toMatchObject({ code: 0 });
  expect(await questcrier(['build', '--root', 'tug'], options)).toMatchObject({ code: 0 });
  expect(everyFile(join(home, 'tug', 'dist')).get('issues/2/index.html')).toMatch(
    />End of watch<[^]*<output>Suit air: 4 of 6/,
  );

  const desk = await startDesk(join(home, 'starter'), { program: options.program });
  const headers = {
    cookie: (await fetch(desk.url)).headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; '),
  };
  expect(await (await fetch(`${desk.origin}/desk/main.js`, { headers })).text()).toContain('Not saved');
  expect(await (await desk.call('GET', '/problems')).json()).toEqual({ problems: [] });
  const { players } = await (await desk.call('GET', '/campaign/preview')).json();
  expect(await (await fetch(`${players}/lore/marta-reed/`, { headers })).text()).toContain('Marta Reed');
  await desk.close();
  expect(readFileSync(join(home, 'starter', 'Open desk on Mac.command'), 'utf8')).toContain(installed);
  expect(filesIn(installed)).toEqual(before);
}, 300_000);

test('a plain astro build in the checkout gives the same site as the command', async () => {
  const astro = join(checkout, 'node_modules/astro/bin/astro.mjs');
  const env = { ASTRO_TELEMETRY_DISABLED: '1' };
  expect(await questcrier(['build'], { cwd: source, env, program: [process.execPath, astro] })).toMatchObject(
    { code: 0 },
  );
  const program = [process.execPath, join(source, manifest.bin.questcrier)];
  await questcrier(['build', '--out', 'other'], { cwd: source, program });
  expect(everyFile(join(source, 'dist'))).toEqual(everyFile(join(source, 'other')));
});

test("a plain astro dev in the checkout shows the GM's view, and none of the files", async () => {
  const program = [process.execPath, join(checkout, 'node_modules/astro/bin/astro.mjs')];
  const env = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true', NO_COLOR: '1' };
  const { url, close } = await startServer(['dev', '--ignore-lock'], { cwd: source, env, program });
  onTestFinished(async () => void (await close()));
  expect(await (await fetch(`${url}rules/falling/`)).text()).toMatch(/GM’s preview[^]*<output/);
  for (const file of [
    'content/campaign.yaml',
    'src/../content/campaign.yaml?raw',
    `@fs${source}/content/campaign.yaml`,
  ]) {
    expect(await (await fetch(url + file)).text()).not.toContain('glossary:');
  }
});
