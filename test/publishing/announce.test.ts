import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { announceIssue, connectDiscord } from '../../src/publishing/discord/index.ts';
import { discordMessage } from '../../src/publishing/discord/message.ts';
import { readWebhook } from '../../src/publishing/discord/webhook.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { isWithinLimits, type Post, startDiscord, webhook, webhookToken } from '../support/discord.ts';
import { photograph } from '../support/pictures.ts';
import { startServices } from '../support/services.ts';
import type { Reply } from '../support/stand-in.ts';

async function connected() {
  const discord = await startDiscord();
  vi.stubEnv('QUESTCRIER_CONFIG', tempFolder());
  vi.stubEnv('QUESTCRIER_DISCORD_API', `${discord.origin}/api`);
  vi.stubEnv('DISCORD_WEBHOOK_URL', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const root = makeCampaign({
    'issues/1.md': page({ title: 'Fire' }, 'News.'),
    'issues/2.md': page({ title: 'Draft', draft: true }),
    'issues/3.md': page({ title: 'Later', date: '2999-01' }),
    'issues/4.md': page({ title: 'Mine', secret: true }),
  });
  await connectDiscord(root, webhook);
  return { discord, root, announce: (id = '1', options = {}) => announceIssue(root, id, options) };
}

test('posts the title, summary, picture and link once, pinging nobody', async () => {
  const { discord, run, connect } = await startServices();
  const root = makeCampaign({
    'campaign.yaml': 'title: The Gazette\nurl: https://example.org/gazette/\n',
    'issues/1.md': page(
      { title: 'Fire, @everyone' },
      '<Secret>HIDDEN ![](map.jpg)</Secret>\n\nIt burned.\n\n![Mill](mill.jpg)',
    ),
    'issues/mill.jpg': await photograph().jpeg().toBuffer(),
    'issues/map.jpg': await photograph().flip().jpeg().toBuffer(),
  });
  expect(await run(root, 'announce 1')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('connect discord'),
  });
  await connect.discord(root);
  await Promise.all([run(root, 'announce 1'), run(root, 'announce 1')]);
  rmSync(join(root, '.questcrier'), { recursive: true });
  expect((await run(root, 'announce 1')).code).toBe(0);
  expect(discord.posts).toMatchObject([
    {
      allowed_mentions: { parse: [] },
      embeds: [
        {
          title: 'Issue 1: Fire, @everyone',
          description: 'It burned.',
          url: 'https://example.org/gazette/issues/1/',
          image: { url: expect.stringMatching(/^https:\/\/example\.org\/gazette\/media\/.*mill/) },
        },
      ],
    },
  ]);
});

test('posts only a published issue, and a renamed one not again unless told to', async () => {
  const { discord, root, announce } = await connected();
  for (const id of ['2', '3', '4', '5']) await expect(announce(id)).rejects.toThrow('No published issue');
  await announce();
  rmSync(join(root, 'content/issues/1.md'));
  writeFiles(root, { 'content/issues/one.md': page({ title: 'Fire', formerly: '1' }) });
  expect(await announce('one')).toContain('already');
  expect(discord.posts).toHaveLength(1);
  await announce('one', { again: true });
  expect(discord.posts).toHaveLength(2);
});

test('waits when told to, and starts a thread in a forum', async () => {
  const { discord, announce } = await connected();
  discord.isForum = true;
  discord.upset(/POST/, [429, { message: 'You are being rate limited.', retry_after: 0.05, global: false }]);
  await announce();
  expect(discord.posts).toMatchObject([{ thread_name: 'Issue 1: Fire' }]);
});

test.each<[Reply, RegExp]>([
  [[404, { message: 'Unknown Webhook', code: 10015 }], /Make a new webhook/],
  [[429, { retry_after: 1800 }], /in 30 minutes/],
  [[400, { message: `Blocked ${webhookToken}`, code: 200000 }], /Blocked …\n.*AutoMod/],
  [[503, Buffer.from('upstream')], /few minutes/],
])('does not try again after %j, but may be asked to', async (reply, message) => {
  const { discord, announce } = await connected();
  discord.upset(/POST/, reply);
  await expect(announce()).rejects.toThrow(message);
  expect(discord.requests.filter((line) => line.startsWith('POST'))).toHaveLength(1);
  await announce();
  expect(discord.posts).toHaveLength(1);
});

test.each<[Reply]>([['cut'], [[502]]])(
  'a post whose answer was %j is repeated only with leave',
  async (reply) => {
    const { discord, announce } = await connected();
    discord.upset(/POST/, reply, { afterDoingIt: true });
    await expect(announce()).rejects.toThrow('Look in the channel');
    await expect(announce()).rejects.toThrow('Look in the channel');
    expect(discord.posts).toHaveLength(1);
    await announce('1', { resend: true });
    await announce('1', { resend: true });
    expect(discord.posts).toHaveLength(2);
  },
);

function message(text: string) {
  return discordMessage(
    { newsletter: text, title: text, summary: text, dateline: text, colour: '#9c2f18' },
    { inForum: true },
  ) as Post;
}

test.each([
  ['2*3*4 ||x|| _a_ ~~b~~ `c` \\', String.raw`2\*3\*4 \|\|x\|\| \_a\_ \~\~b\~\~ \`c\` \\`],
  ['[here](https://a.example/x_y) <@1> <t:1>', String.raw`\[here\](https://a.example/x_y) \<@1> \<t:1>`],
  ['# One :fire: at 10:30:00', String.raw`\# One \:fire: at 10:30:00`],
  ['1. Go', String.raw`1\. Go`],
])('%s stays text', (text, escaped) => {
  expect(message(text).embeds[0]).toMatchObject({
    title: escaped,
    description: escaped,
    author: { name: text },
  });
});

test.each(['*', 'a*', '👩‍👩‍👧', 'a😀', 'word '])('a long row of %s is cut to fit, between letters', (piece) => {
  const post = message(piece.repeat(5000));
  expect(isWithinLimits(post)).toBe(true);
  expect(post.embeds[0].title).toMatch(/[^\\\u200d]…$/);
});

test.each([
  'https://discord.gg/abc',
  'https://discord.com/channels/1/2',
  `https://example.invalid/api/webhooks/1/${webhookToken}`,
])('%s is no webhook, and is not quoted', (given) =>
  expect(() => readWebhook(given)).toThrow(/^(?![^]*h00k)That is not a webhook/),
);

test('takes a webhook in its other spellings, with its thread', () => {
  expect(readWebhook(' <https://ptb.discordapp.com/api/v10/webhooks/1/abc/?thread_id=7> ').href).toBe(
    'https://discord.com/api/webhooks/1/abc?thread_id=7',
  );
});
