import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageFile, writeFiles } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';
import { webhook, webhookToken } from '../support/discord.ts';
import { token } from '../support/github.ts';
import { mailServer } from '../support/mail-server.ts';
import { photograph } from '../support/pictures.ts';
import { mailPassword, startServices } from '../support/services.ts';

async function campaign() {
  return makeCampaign({
    'issues/1.md': pageFile(
      { title: 'Fire at the <b>Mill</b>', draft: true },
      'It burned.\n\n![Ashes](mill.jpg)',
    ),
    'issues/mill.jpg': await photograph().jpeg().toBuffer(),
    'lore/odo.md': pageFile(
      { title: 'Odo' },
      '<Secret until="1">He lit it.</Secret>\n\n<Secret>He was paid.</Secret>',
    ),
  });
}

test('a GM sets up all three, sends an issue past a failure, and then a correction', async () => {
  const { github, discord, mail, env } = await startServices();
  const root = await campaign();
  const desk = await startDesk(root, { env });
  const { page, context } = await openPage(undefined, { viewport: { width: 768, height: 1024 } });
  context.setDefaultTimeout(90_000);
  let seen = '';
  context.on('response', (response) =>
    response.text().then(
      (text) => (seen += text),
      () => {},
    ),
  );
  const press = (name: string, on = page) => on.getByRole('button', { name, exact: true }).click();
  const section = (name: string) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await page.goto(`${desk.url}#/write/content/issues/1.md`);
  await page.getByRole('link', { name: 'Review and send' }).click();
  expect(await section('Secrets that come out').locator('blockquote').innerText()).toBe('He lit it.');
  expect(await section('What stays hidden').innerText()).toContain('He was paid.');

  await press('Set up GitHub');
  await page.getByLabel('Token').fill(token.slice(0, -1));
  await press('Make my site');
  await page.getByText('does not accept the token').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel('Token').fill(token);
  await press('Make my site');
  await page.getByRole('button', { name: 'Change GitHub' }).waitFor();
  await press('Set up e-mail');
  await page.getByLabel('Your e-mail address').fill('gm@example.org');
  await page.getByLabel('Outgoing server').fill('127.0.0.1');
  await page.getByLabel('Port').fill(String(mail.port));
  await page.getByLabel('Password').fill(mailPassword);
  await page.getByLabel('The players’ addresses').fill('ann@example.org\n\nBo Oak\tbo@example.org,\n');
  await press('Check and save');
  await page.getByText('To 2 players.').waitFor();
  await press('Set up Discord');
  await page.getByLabel('Webhook address').fill(webhook);
  await press('Check and save');
  await page.getByText('As Town Crier').waitFor();
  const letter = page.frameLocator('iframe');
  expect(await letter.getByRole('heading').innerText()).toBe('Fire at the <b>Mill</b>');
  for (const picture of [letter.getByAltText('Ashes'), page.locator('.post img')])
    await expect
      .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);

  discord.upset(/POST/, [503]);
  await press('Publish and send');
  await page.getByRole('heading', { name: 'Sending…' }).waitFor();
  const second = await context.newPage();
  await second.goto(`${desk.url}#/send`);
  await second.getByText('Discord is having trouble').waitFor();
  await second.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await axeViolations(second)).toEqual([]);
  await press('Try again', second);
  await page.getByRole('heading', { name: 'Sent' }).waitFor();
  await second.close();
  const issueUrl = `${github.siteUrl('the-test-gazette')}issues/1/`;
  expect([mail.received.length, discord.posts.map(({ embeds }) => embeds[0].url)]).toEqual([2, [issueUrl]]);

  const file = 'content/issues/1.md';
  writeFiles(root, { [file]: readFileSync(join(root, file), 'utf8').replace('It burned', 'It smoked') });
  await press('Back to the review');
  await page.getByText('1 changed page').waitFor();
  await press('Update the site');
  await page.getByRole('heading', { name: 'Online' }).waitFor();
  expect(await (await fetch(issueUrl)).text()).toContain('It smoked');
  expect([mail.received.length, discord.posts.length]).toEqual([2, 1]);
  await press('Back to the review');
  await page.getByLabel('What to send').selectOption({ index: 0 });
  await page.getByText('Not for a correction').first().waitFor();
  expect(await axeViolations(page)).toEqual([]);

  expect(seen).toContain('Town Crier');
  seen += JSON.stringify(desk.printed);
  for (const secret of [token, webhookToken, mailPassword]) expect(seen).not.toContain(secret);
}, 400_000);

test('what changed after the review is not sent, two tabs start one run, and the zip has the issue', async () => {
  const { discord, env } = await startServices();
  const root = await campaign();
  const { call } = await startDesk(root, { env });
  await call('PUT', '/accounts/discord', { webhook });
  const order = async () => ({
    issue: '1',
    skip: [],
    stamp: (await (await call('GET', '/send/review?issue=1')).json()).stamp,
  });
  const stale = await order();
  writeFiles(root, { 'content/lore/new.md': pageFile({ title: 'Unseen' }) });
  expect((await (await call('POST', '/send/run', stale)).json()).message).toContain(
    'changed since this review',
  );

  const fresh = await order();
  await Promise.all([call('POST', '/send/run', fresh), call('POST', '/send/run', fresh)]);
  const run = async () => (await (await call('GET', '/send/run')).json()).run;
  await expect.poll(run, { timeout: 100_000, interval: 500 }).toMatchObject({ isRunning: false });
  expect(discord.posts).toHaveLength(1);
  const zip = unzipSync(await (await call('POST', '/send/zip')).bytes());
  expect(Object.keys(zip)).toContain('issues/1/index.html');
});

test('Stop lets the message in hand finish, and carrying on sends only the rest', async () => {
  const { discord, env } = await startServices();
  const [arrived, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const mail = await mailServer([], () => (arrived.resolve(), released.promise));
  const desk = await startDesk(await campaign(), { env });
  await desk.call('PUT', '/accounts/discord', { webhook });
  const server = { host: '127.0.0.1', port: String(mail.port), user: '', password: mailPassword };
  await desk.call('PUT', '/accounts/mail', {
    ...server,
    from: 'gm@example.org',
    players: 'ann@example.org, bo@example.org',
  });
  const { page, context } = await openPage(`${desk.url}#/send`, { viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(120_000);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('Publish and send').click();
  await arrived.promise;
  await button('Stop').click();
  await button('Stopping…').waitFor();
  released.resolve();
  await page.getByRole('heading', { name: 'Stopped' }).waitFor();
  expect([mail.received.length, discord.posts.length]).toEqual([1, 0]);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Pages', exact: true }).click();
  await page.getByText('“Fire at the <b>Mill</b>” hasn’t gone out in full').waitFor();
  await page.goto(`${desk.url}#/send/.site`);
  await page.getByLabel('What to send').waitFor();
  await page.getByText('hasn’t gone out in full').getByRole('link').click();
  await button('Carry on').click();
  await page.getByRole('heading', { name: 'Sent' }).waitFor();
  expect(mail.received.flatMap(({ to }) => to)).toEqual(['ann@example.org', 'bo@example.org']);
  expect(discord.posts).toHaveLength(1);
}, 400_000);

test('Stop ends a wait for the host at once, and nobody is told', async () => {
  const { github, discord, env } = await startServices();
  const { call } = await startDesk(await campaign(), { env });
  await call('PUT', '/accounts/discord', { webhook });
  await call('PUT', '/accounts/github', { token, name: 'gazette' });
  const { stamp } = await (await call('GET', '/send/review?issue=1')).json();
  const asked = github.requests.length;
  github.upset(/./, 'silent');
  await call('POST', '/send/run', { issue: '1', skip: [], stamp });
  await expect.poll(() => github.requests.length, { timeout: 100_000 }).toBeGreaterThan(asked);
  await call('POST', '/send/stop');
  const run = async () => (await (await call('GET', '/send/run')).json()).run;
  await expect.poll(run, { timeout: 100_000 }).toMatchObject({ isRunning: false });
  expect((await run()).steps.map(({ state }: { state: string }) => state)).toEqual([
    'done',
    'waiting',
    'stopped',
    'waiting',
  ]);
  expect(discord.posts).toEqual([]);
});

test('an issue is "already out" only once the host shows it', async () => {
  const { github, env } = await startServices();
  const desk = await startDesk(await campaign(), { env });
  await desk.call('PUT', '/accounts/github', { token, name: 'gazette' });
  const { page, context } = await openPage(`${desk.url}#/send`, { viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(120_000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const labelled = (words: string) =>
    page.getByRole('option', { name: `(${words})` }).waitFor({ state: 'attached' });

  github.upset(/receive-pack/, [401]);
  await press('Publish and put online');
  await page.getByText('The issue is no longer a draft, so').waitFor();
  await press('Back to the review');
  await labelled('not online yet');
  const second = await context.newPage();
  await second.goto(desk.url);
  const badge = second.getByRole('link', { name: 'Fire at' }).getByText('Not online yet');
  await badge.waitFor();

  await press('Update the site');
  await page.getByRole('heading', { name: 'Online' }).waitFor();
  await badge.waitFor({ state: 'detached' });
  await press('Back to the review');
  await labelled('already out');
}, 400_000);

test('the review names slips, keeps the GM’s choices through a reload, and outlasts a stopped desk', async () => {
  const { discord, env } = await startServices();
  const root = makeCampaign({
    'issues/1.md': pageFile({ title: 'Fire', draft: true }, '[[Odo]] lit it.<Secret></Secret>'),
    'lore/odo.md': pageFile({ title: 'Odo', draft: true }, 'A miller.'),
  });
  const desk = await startDesk(root, { env });
  await desk.call('PUT', '/accounts/discord', { webhook });
  const { page, context } = await openPage(`${desk.url}#/send`, { viewport: { width: 1280, height: 600 } });
  context.setDefaultTimeout(120_000);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByText('A secret in Fire is empty').waitFor();
  const odo = page
    .locator('.notice', { hasText: 'links to these drafts' })
    .getByRole('link', { name: 'Odo' });
  await odo.waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await button('Set up GitHub').click();
  await button('Make my site').click();
  const [dialog, alert] = [page.getByRole('dialog'), page.getByRole('alert')];
  const bottomOf = (part: typeof alert) => part.evaluate((each) => each.getBoundingClientRect().bottom);
  expect(await bottomOf(alert)).toBeLessThan(await bottomOf(dialog));
  await button('Close').click();

  await page.getByLabel('Your own words').fill('Read all about it');
  await page.getByLabel('Post on Discord').uncheck();
  await page.reload();
  await button('Publish').waitFor();
  await page.getByLabel('Post on Discord').check();

  await desk.close();
  await odo.click();
  await page.getByText('Start it again to carry on').waitFor();
  await startDesk(root, { env, home: desk.home, port: Number(new URL(desk.url).port) });
  await page.locator('.cm-content', { hasText: 'A miller.' }).waitFor();
  await page.goBack();
  await button('Publish and send').click();
  await page.getByRole('heading', { name: 'Sent' }).waitFor();
  expect(discord.posts.map(({ content }) => content)).toEqual(['Read all about it']);
}, 400_000);
