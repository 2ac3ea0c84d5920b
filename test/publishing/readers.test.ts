import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { afterEach, expect, test, vi } from 'vitest';
import { describeReview } from '../../src/cli/send-report.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { updateAccounts } from '../../src/publishing/accounts.ts';
import { noteOnline } from '../../src/publishing/deploy/online.ts';
import { updateRecord } from '../../src/publishing/deploy/record.ts';
import { announceIssue } from '../../src/publishing/discord/index.ts';
import { saveReader } from '../../src/publishing/key-file.ts';
import { emailIssue } from '../../src/publishing/mail/index.ts';
import { mailPlayers } from '../../src/publishing/mail/players.ts';
import { reviewSend } from '../../src/publishing/send/review.ts';
import { svg } from '../edition/read.ts';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';
import { webhook } from '../support/discord.ts';
import { mailPassword, startServices } from '../support/services.ts';

afterEach(() => void vi.unstubAllEnvs());

const fire = `The mill burned. See [[Odo]].

<Secret for="Anna">You dreamt of [[Tower]]. ![Spire](spire.svg) <Secret>GMONLY</Secret></Secret>

> [!secret|for Bo]
> You smelt oil.`;

async function setUp(settings = '') {
  const { mail, discord, env } = await startServices();
  for (const [name, value] of Object.entries({ ...env, DISCORD_WEBHOOK_URL: webhook }))
    vi.stubEnv(name, value);
  const root = makeCampaign({
    'campaign.yaml': `title: Gazette\nurl: https://gazette.example/\nreaders: [Anna, Bo, Cy]\n${settings}`,
    'issues/1.md': page({ title: 'Fire', summary: 'Smoke' }, fire),
    'issues/2.md': page({ title: 'Letter', for: 'Bo' }, 'Come alone.'),
    'issues/the-flood.md': page({ title: 'The Flood' }, 'Wet.'),
    'issues/spire.svg': svg(),
    'lore/odo.md': page({ title: 'Odo' }),
    'lore/tower.md': page({ title: 'Tower', for: 'Anna' }),
  });
  const keys = ['Anna', 'Bo', 'Former'].map(
    (name) => saveReader(root, name, { email: `${name}@example.org` }).key,
  );
  const players = ['anna@example.org', 'guest@example.org'].map((address) => ({ name: '', address }));
  const from = { name: '', address: 'gm@example.org' };
  const account = {
    host: '127.0.0.1',
    port: mail.port,
    user: from.address,
    password: mailPassword,
    from,
    players,
  };
  updateAccounts(root, { mail: account });
  const inbox = async () =>
    Object.fromEntries(
      await Promise.all(
        mail.received
          .splice(0)
          .map(async ({ to, raw }) => [String(to).toLowerCase().split('@')[0], await simpleParser(raw)]),
      ),
    );
  const email = (id: string, ...to: string[]) => emailIssue(id, { root, to }, () => {});
  return { root, keys, account, inbox, email, discord };
}

test('a reader’s address gets their edition, with no key, and any other gets everyone’s', async () => {
  const { keys, inbox, email } = await setUp();
  await email('1', 'ANNA@example.org', 'bo@example.org', 'Anna <other@example.org>', 'former@example.org');
  const { anna, bo, other, former } = await inbox();
  const told = ({ html, text }) =>
    [html, text].map((part) => String(part.match(/dreamt|smelt|GMONLY|For you/g)));
  expect([anna, bo, other, former].map(told)).toEqual([
    ['For you,dreamt', 'For you,dreamt'],
    ['For you,smelt', 'For you,smelt'],
    ['null', 'null'],
    ['null', 'null'],
  ]);
  expect(anna.html).toContain('href="https://gazette.example/#/lore/tower/"');
  expect(anna.html).toContain('href="https://gazette.example/lore/odo/"');
  expect(anna.html + anna.text).not.toMatch(new RegExp(`example/(lore/tower|media)|${keys.join('|')}`));
  expect([anna, bo].map(({ attachments }) => attachments.length)).toEqual([1, 0]);
});

test('a private site is mailed to readers alone, and every link goes to the door', async () => {
  const { root, account, inbox, email } = await setUp('private: yes');
  await expect(email('1', 'guest@example.org', 'anna@example.org')).rejects.toThrow(
    'guest@example.org gets nothing: the site is private',
  );
  const { anna, ...others } = await inbox();
  expect(others).toEqual({});
  expect(anna.html).toContain('href="https://gazette.example/#/issues/1/"');
  expect(anna.html + anna.text).not.toMatch(/gazette\.example\/[^#]/);

  const { copies, review } = await reviewSend(root, '1');
  expect(review.mail).toMatchObject({ due: 1, had: 1, readers: ['Bo'] });
  expect(await mailPlayers(copies, account, { progress() {} })).toContain('guest@example.org gets nothing');
  expect(Object.keys(await inbox())).toEqual(['bo']);
});

test('an address that two readers share gets neither’s edition', async () => {
  const { root, inbox, email } = await setUp();
  saveReader(root, 'Cy', { email: 'bo@example.org' });
  await expect(email('1', 'bo@example.org')).rejects.toThrow('both Bo and Cy');
  expect(await inbox()).toEqual({});
});

test('an issue for some readers goes to them alone, and is never posted', async () => {
  const { root, account, inbox, discord } = await setUp();
  const { copies, review } = await reviewSend(root, '2');
  expect(review.isForEveryone).toBe(false);
  await mailPlayers(copies, account, { progress() {} });
  expect(Object.keys(await inbox())).toEqual(['bo']);
  await expect(announceIssue(root, '2', {})).rejects.toThrow('only for Bo');
  expect(discord.posts).toEqual([]);

  const out = join(root, 'letter.eml');
  await expect(emailIssue('2', { root, out }, () => {})).rejects.toThrow('only for Bo');
  await expect(emailIssue('2', { root, out, reader: 'anna' }, () => {})).rejects.toThrow('not for Anna');
  await emailIssue('2', { root, out, reader: 'bo' }, () => {});
  expect(readFileSync(out, 'utf8')).toContain('Come alone.');
});

test('a private site’s post has only what the GM adds', async () => {
  const { root, discord } = await setUp('private: yes');
  await announceIssue(root, '1', { message: 'Bring *dice*' });
  await announceIssue(root, 'the-flood', {});
  const posts = JSON.stringify(discord.posts);
  expect(posts).not.toMatch(/Gazette|Fire|Smoke|mill|[fF]lood/);
  expect(discord.posts).toMatchObject([
    { content: 'Bring \\*dice\\*', embeds: [{ url: 'https://gazette.example/#/issues/1/' }] },
    { embeds: [{ url: 'https://gazette.example/' }] },
  ]);
});

test('the review says who gets what, and notices a change to any of it', async () => {
  const { root } = await setUp();
  updateRecord(root, { remote: join(root, 'remote.git') });
  const { review } = await reviewSend(root, '1');
  expect(describeReview(review, [])).toContain(`For some readers alone:
  Anna:
    Fire (Issue)
      You dreamt of [[Tower]]. ![Spire](spire.svg)
    Tower (Lore), the whole page
  Bo:
    Fire (Issue)
      You smelt oil.
    Letter (Issue), the whole page
  Cy, who has no link yet: nothing
Still hidden:
  1 secret`);

  noteOnline(root, await loadEdition(root));
  writeFiles(join(root, 'content'), { 'lore/tower.md': page({ title: 'Tower', for: 'Anna, Bo' }) });
  const { review: next } = await reviewSend(root, '1');
  expect(next.readers.map(({ fresh }) => fresh.map(({ title }) => title))).toEqual([
    ['Tower'],
    ['Tower'],
    [],
  ]);
  expect(next.readers[0].had).toHaveLength(1);
  expect(next.stamp).not.toBe(review.stamp);
});
