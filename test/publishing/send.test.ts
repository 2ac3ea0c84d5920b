import { cpSync, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { listPages } from '../../src/authoring/list-pages.ts';
import { planRelease } from '../../src/authoring/publish.ts';
import { filesIn } from '../../src/base/folders.ts';
import { today } from '../../src/campaign/date.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { forgetOnline, noteOnline, noteShown, onlineTeller } from '../../src/publishing/deploy/online.ts';
import { updateRecord } from '../../src/publishing/deploy/record.ts';
import { reviewSend } from '../../src/publishing/send/review.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier, start } from '../support/cli.ts';
import { webhookToken } from '../support/discord.ts';
import { token } from '../support/github.ts';
import { mailPassword, startServices } from '../support/services.ts';

const odo = `A miller. <Secret until="1">OLD</Secret>

<Secret until="2">He lit it. <Secret>INNER</Secret> %% NOTE %%</Secret>

<Secret until="2">
He was paid.
</Secret>

> [!secret]
> CALLOUT

<Secret>OUTER <Secret until="2">BURIED</Secret></Secret> <Secret until="3">LATER</Secret>`;

function campaign() {
  return makeCampaign({
    'issues/1.md': page({ title: 'Flood' }, 'Wet.'),
    'issues/2.md': page({ title: 'Fire', draft: true }, 'The mill burned.'),
    'issues/3.md': page({ title: 'Famine', date: '2999-01', draft: true }),
    'lore/odo.md': page({ title: 'Odo' }, odo),
    'lore/ash.md': page({ title: 'Ash', issue: '2', draft: true }, 'Grey.'),
    'lore/plot.md': page({ title: 'Plot', secret: true }, '<Secret until="2">PLOT</Secret>'),
  });
}

test('the review has what is new, the words of what comes out, and what stays hidden', async () => {
  const root = campaign();
  const { review } = await reviewSend(root, '2');
  const titles = (pages: { title: string }[]) => pages.map(({ title }) => title);
  expect([review.added, review.changed, review.withheld].map(titles)).toEqual([
    ['Fire', 'Ash'],
    ['Odo'],
    ['Famine', 'Plot'],
  ]);
  expect(
    [review.revealed, review.hidden].map((pages) =>
      pages.flatMap(({ secrets }) => secrets.map(({ text }) => text)),
    ),
  ).toEqual([
    ['He lit it.', 'He was paid.'],
    ['INNER', 'CALLOUT', 'OUTER BURIED', 'LATER'],
  ]);
  await expect(reviewSend(root, '3')).rejects.toThrow('Send it on that day');
  expect(readFileSync(join(root, 'content/issues/2.md'), 'utf8')).toContain('draft');
});

test('a secret whose marks were taken off comes out, unlike one that was deleted or made a comment', async () => {
  const root = campaign();
  const write = (text: string) => writeFiles(root, { 'content/lore/odo.md': page({ title: 'Odo' }, text) });
  const later = '<Secret until="2">He was paid.</Secret> <Secret>KEPT</Secret>';
  write(
    `<Secret>He lit it.</Secret> <Secret>GONE</Secret> <Secret>NOTE</Secret> ${later}\n\n> [!secret]\n> He fled\n> north.`,
  );
  updateRecord(root, { remote: tempFolder(), branch: 'gh-pages' });
  noteOnline(root, await loadEdition(root));
  write(`He lit it. %% NOTE %% ${later}\n\n> He fled\n> north.`);
  const { revealed } = (await reviewSend(root, '2')).review;
  expect(revealed.map(({ secrets }) => secrets.map(({ text }) => text))).toEqual([
    ['He was paid.', 'He lit it.', 'He fled\nnorth.'],
  ]);
});

test('one command sends an issue, stops at a failure, survives a kill, and does nothing twice', async () => {
  const { github, discord, mail, env, run, connect } = await startServices();
  const root = campaign();
  const said = [await connect.github(root), await connect.mail(root), await connect.discord(root)];
  const send = async (line: string) => (said.push(await run(root, line)), said.at(-1)!);
  const counts = () => [mail.received.length, discord.posts.length];

  github.upset(/receive-pack/, [500]);
  expect(await send('send 2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Put it online: failed'),
  });
  expect(counts()).toEqual([0, 0]);
  // The issue is no longer a draft, but players have yet to see its secrets.
  expect((await send('send 2 --dry-run')).stdout).toMatch(/Fire[^]*He lit it[^]*2 players/);

  discord.upset(/POST/, 'silent', { afterDoingIt: true });
  const killed = start(['send', '2'], { cwd: root, env });
  await expect.poll(counts, { timeout: 100_000 }).toEqual([2, 1]);
  expect((await send('send 2')).stderr).toContain('from another window');
  killed.child.kill('SIGKILL');
  await killed.done;
  const url = `${github.siteUrl('gazette')}issues/2/`;
  expect(await (await fetch(url)).text()).toContain('The mill burned.');
  expect((await simpleParser(mail.received[0].raw)).html).toContain(url);
  expect(discord.posts[0].embeds[0].url).toBe(url);

  writeFiles(root, { 'content/issues/1.md': page({ title: 'Flood' }, 'Very wet.') });
  expect(await send('send 2')).toMatchObject({
    stdout: expect.stringMatching(/^Changed:\n {2}Flood.*\nStill hidden[^]*2 players already had it/),
    stderr: expect.stringMatching(/Look in the channel[^]*--resend/),
  });
  expect(await (await fetch(`${github.siteUrl('gazette')}issues/1/`)).text()).toContain('Very wet.');
  expect(counts()).toEqual([2, 1]);

  const everything =
    JSON.stringify(said) + filesIn(root).map((file) => readFileSync(join(root, file), 'latin1'));
  for (const secret of [token, webhookToken, mailPassword, 'ann@example.org'])
    expect(everything).not.toContain(secret);
  for (const file of filesIn(env.QUESTCRIER_CONFIG))
    expect(statSync(join(env.QUESTCRIER_CONFIG, file)).mode & 0o777).toBe(0o600);
}, 300_000);

test('with no host, a refused address holds up nobody else', async () => {
  const { discord, mail, run, connect } = await startServices();
  const root = campaign();
  await connect.mail(root, 'gone@example.org ann@example.org');
  await connect.discord(root);
  expect(await run(root, 'send 2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('gone@example.org was refused'),
  });
  expect([mail.received.length, discord.posts.length, existsSync(join(root, 'dist/issues/2'))]).toEqual([
    1,
    1,
    true,
  ]);
});

test('the set-up follows a campaign that is moved, but not a copy, and can be forgotten', async () => {
  const { run, connect } = await startServices();
  const [root, copy, moved] = [campaign(), tempFolder(), join(tempFolder(), 'moved')];
  await connect.discord(root);
  cpSync(root, copy, { recursive: true });
  expect((await run(copy, 'connect')).stdout).not.toContain('Town Crier');
  renameSync(root, moved);
  expect((await run(moved, 'connect')).stdout).toContain('Town Crier');
  expect((await run(moved, 'connect discord --forget')).stdout).not.toContain('Town Crier');
});

test('a wrong mail password is neither saved nor shown, and a saved one goes to no other server', async () => {
  const [{ mail, run, connect }, other] = [await startServices(), await startServices()];
  const root = campaign();
  const wrong = await run(
    root,
    `connect mail --from gm@example.org --to a@example.org --server 127.0.0.1:${mail.port}`,
    'swordfish',
  );
  expect(wrong.stderr).toMatch(/^(?![^]*swordfish)[^]*app password/);
  expect((await run(root, 'connect')).stdout).toMatch(/Mail: +not set up/);
  await connect.mail(root);
  expect((await run(root, 'email 1 --send --to cy@example.org')).stdout).toContain('Sent to 1 of 1');
  await run(root, `connect mail --server 127.0.0.1:${other.mail.port}`);
  expect((await run(root, 'email 1 --send --to di@example.org')).stderr).toContain('530');
});

test('zip packs the site alone, and replaces no other file', async () => {
  const cwd = campaign();
  expect((await questcrier(['zip'], { cwd })).code).toBe(0);
  const files = unzipSync(readFileSync(join(cwd, 'site.zip')));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['index.html', '.nojekyll', 'issues/1/index.html']),
  );
  expect(Buffer.concat(Object.values(files)).toString()).not.toMatch(/He lit it|The mill burned/);
  writeFiles(cwd, { 'notes.zip': 'Mine' });
  expect((await questcrier(['zip', '--out', 'notes.zip'], { cwd })).stderr).toContain('already exists');
  expect((await questcrier(['zip', '--out', 'public/site.zip'], { cwd })).code).toBe(1);
});

test.each([
  ['no date line', page({ title: 'Fire', draft: true }, 'Hot.')],
  ['an empty date', '---\ntitle: Fire\ndate:\ndraft: true\n---\n\nHot.\n'],
  ['Windows line ends', '---\r\ntitle: Fire\r\ndraft: yes # mine\r\n---\r\n\r\nHot.\r\n'],
  ['no fields', 'Hot.\n'],
])('an issue with %s is sent with today’s date', async (_, text) => {
  const root = makeCampaign({ 'issues/1.md': page({ title: 'Flood' }, 'Wet.'), 'issues/2.md': text });
  const { copies, release } = await reviewSend(root, '2');
  expect(copies!.any.issue.date?.iso).toBe(today());
  expect(release.edits[0].after.includes('\r')).toBe(text.includes('\r'));
  expect(release.edits[0].after.includes('# mine')).toBe(text.includes('# mine'));
});

test('an imported back issue is not given today’s date, by sending or by publishing', async () => {
  const root = makeCampaign({
    'issues/1.md': page({ title: 'Flood', draft: true }, 'Wet.'),
    'issues/2.md': page({ title: 'Fire' }, 'Hot.'),
    'issues/3.md': page({ title: 'Famine', draft: true }, 'Lean.'),
  });
  for (const id of ['1', '2']) expect((await reviewSend(root, id)).copies!.any.issue.date).toBeUndefined();
  const { edits } = await planRelease(readCampaign(root), 'all');
  expect(edits.map(({ after }) => after.includes('date'))).toEqual([false, false]);
});

test('a page is online once the host has shown it, and in doubt while the host only has it', async () => {
  const root = makeCampaign({
    'issues/1.md': page({ title: 'Flood' }, 'Wet.'),
    'issues/2.md': page({ title: 'Fire' }, 'Hot.'),
    'rules/swim.md': page({ title: 'Swim', issue: '1' }, 'Kick.'),
    'rules/swim-2.md': page({ title: 'Swim', issue: '2', revises: 'swim', repealed: true }, 'Sink.'),
  });
  const told = () => listPages(root, onlineTeller(root)).pages.map(({ id, isOnline }) => [id, isOnline]);
  const all = (isOnline?: boolean) => ({ 1: isOnline, 2: isOnline, swim: isOnline, 'swim-2': undefined });
  expect(Object.fromEntries(told())).toEqual(all(undefined));
  forgetOnline(root, { isEmpty: true });
  expect(Object.fromEntries(told())).toEqual(all(false));
  noteOnline(root, await loadEdition(root));
  expect(Object.fromEntries(told())).toEqual(all(undefined));
  noteShown(root);
  expect(Object.fromEntries(told())).toEqual(all(true));
  writeFiles(root, { 'deploy.json': '{', '.questcrier/online.json': '[' });
  expect(Object.fromEntries(told())).toEqual(all(undefined));
});
