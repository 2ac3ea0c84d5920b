import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readMailboxes } from '../../src/publishing/mail/addresses.ts';
import { readServer } from '../../src/publishing/mail/server.ts';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { mailServer } from '../support/mail-server.ts';
import { drawing, photograph, place } from '../support/pictures.ts';

const body = `## News

The mill burned.[^a] See [[Odo]]. <Secret>HIDDEN</Secret> %% HIDDEN too %%

![The mill](mill.jpg) ![The mill again](mill.jpg) ![The valley](valley.svg) ![A seal](/seal.png)

[^a]: Twice.`;

async function campaign(config = 'url: https://example.org/gazette/') {
  const root = makeCampaign({
    'campaign.yaml': `title: The Gazette\n${config}\n`,
    'issues/1.mdx': page({ title: 'Fire & <Flood> à gogo\nBcc: x@example.org', date: '1996-12' }, body),
    'issues/2.mdx': page({ title: 'HIDDEN', draft: true }),
    'issues/3.mdx': page({ title: 'HIDDEN', date: '2999-01' }),
    'issues/mill.jpg': await photograph().jpeg().toBuffer(),
    'issues/valley.svg': drawing(),
    'lore/odo.mdx': page({ title: 'Odo' }),
  });
  writeFiles(root, { 'public/seal.png': await photograph().png().toBuffer() });
  return root;
}

function email(root: string, args: string[], SMTP_URL?: string) {
  return questcrier(['email', ...args], { cwd: root, env: { SMTP_URL } });
}

describe('email', () => {
  test('writes the text, the HTML and the pictures, the same every time', async () => {
    const root = await campaign();
    expect((await email(root, ['1'])).code).toBe(0);
    const raw = readFileSync(join(root, 'issue-1.eml'));
    const mail = await simpleParser(raw, { keepCidLinks: true });

    expect(mail.subject).toBe('The Gazette, Issue 1: Fire & <Flood> à gogo Bcc: x@example.org');
    expect(mail.bcc).toBeUndefined();
    expect(mail.text).toContain('The mill burned.[*1] See Odo[1].');
    expect(mail.html).toContain('Fire &#x26; &#x3C;Flood>');
    expect(mail.html).toContain('href="https://example.org/gazette/lore/odo/"');
    expect(mail.html).not.toMatch(/<(script|style|link)|class=|srcset|(href|src)="[/#]/);
    expect(`${mail.text}${mail.html}`).not.toContain('HIDDEN');
    expect(raw.toString()).not.toMatch(/[^\r]\n/);

    const [mill, valley, seal] = mail.attachments.map(({ cid }) => `src="cid:${cid}"`);
    expect(mail.html.match(/src="[^"]*"/g)).toEqual([mill, mill, valley, seal]);
    const formats = mail.attachments.map(async ({ content }) => (await sharp(content).metadata()).format);
    expect(await Promise.all(formats)).toEqual(['jpeg', 'png', 'jpeg']);
    expect(mail.attachments.some(({ content }) => content.includes(place))).toBe(false);

    expect((await email(root, ['1'])).code).toBe(0);
    expect(readFileSync(join(root, 'issue-1.eml')).equals(raw)).toBe(true);
  });

  test('works without a url, with words for links', async () => {
    const root = await campaign('');
    const { stdout } = await email(root, ['1', '--out', 'out/a.eml']);
    const mail = await simpleParser(readFileSync(join(root, 'out/a.eml')));
    expect(stdout).toContain('Left out links');
    expect(mail.html).toContain('Odo');
    expect(mail.html).not.toContain('href');
    expect(mail.attachments).toHaveLength(3);
  });

  test('is a whole message, even for an undated issue with no sender given', async () => {
    const root = makeCampaign({
      'campaign.yaml': 'title: "Вестник \\"Q\\" <b>\\r\\n龍"',
      'issues/1.mdx': page({ title: '第一号' }),
    });
    await email(root, ['1']);
    const mail = await simpleParser(readFileSync(join(root, 'issue-1.eml')));
    expect(mail.from.value).toEqual([{ name: 'Вестник "Q" <b> 龍', address: 'newsletter@localhost' }]);
    expect(mail.subject).toBe('Вестник "Q" <b> 龍, Issue 1: 第一号');
    expect(mail.messageId).toMatch(/^<\w+@questcrier.invalid>$/);
    expect(mail.headerLines.find(({ key }) => key === 'date').line).toMatch(/\d{4} 00:00:00 \+0000$/);
  });

  test('attaches the handouts that fit, when there is no url to link to', async () => {
    const root = makeCampaign({
      'issues/1.mdx': page({ title: 'One' }, '[a](song.mp3) [b](deed.pdf) [c](deed.pdf) [d](map.tif)'),
      'issues/2.mdx': page({ title: 'Two' }, '[e](other.pdf)'),
      'issues/song.mp3': Buffer.alloc(13e6),
      'issues/deed.pdf': '%PDF deed',
      'issues/other.pdf': '%PDF other',
      'issues/map.tif': await photograph().tiff().toBuffer(),
    });
    expect((await email(root, ['1'])).stdout).toContain('too big to attach: song.mp3.');
    const { attachments } = await simpleParser(readFileSync(join(root, 'issue-1.eml')));
    expect(attachments.map(({ filename, contentType }) => `${filename} ${contentType}`)).toEqual([
      'deed.pdf application/pdf',
      'map.tif image/tiff',
      'map-60.webp image/webp',
    ]);
    expect(attachments[0].content.toString()).toBe('%PDF deed');
  });

  test.each(['2', '3', '4'])('refuses issue %s, which is not published', async (id) => {
    const root = await campaign();
    const { code, stderr } = await email(root, [id]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('No published issue')]);
    expect(readdirSync(root).sort()).toEqual(['content', 'public']);
  });

  test('overwrites no file that it did not write', async () => {
    const root = await campaign();
    writeFiles(root, { 'issue-1.eml': 'Subject: Mine\r\n\r\nText' });
    expect((await email(root, ['1'])).code).toBe(1);
    expect(readFileSync(join(root, 'issue-1.eml'), 'utf8')).toBe('Subject: Mine\r\n\r\nText');
  });

  test.each([['--send'], ['--to', 'a@example.org']])('takes %s alone for wrong usage', async (...args) => {
    expect((await email(makeCampaign(), ['1', ...args])).code).toBe(2);
  });
});

describe('email --send', () => {
  test('hides the recipients from each other, and reports each refusal', async () => {
    const { received, url } = await mailServer();
    const to = [
      'ann@example.org,gone1@example.org',
      'gone2@example.org',
      'Bo <bo@example.org>',
      'ANN@example.org',
    ];
    const { code, stdout, stderr } = await email(await campaign(), ['1', '--send', '--to', ...to], url());

    expect([code, stdout]).toEqual([1, 'Sent to 2 of 4.\n']);
    expect(stderr).toBe([1, 2].map((n) => `gone${n}@example.org was refused: 550 No such user\n`).join(''));
    expect(received.map(({ to }) => to.join().toLowerCase())).toEqual(['ann@example.org', 'bo@example.org']);
    expect(received[0].raw.toString()).not.toMatch(/(bo|gone\d)@example|p@ss/);
    expect(received[1].raw.toString()).not.toMatch(/(ann|gone\d)@example|p@ss/i);
    const mail = await simpleParser(received[1].raw);
    expect(mail.from.value).toEqual([{ name: 'The Gazette', address: 'gm@example.org' }]);
    expect(mail.attachments).toHaveLength(3);
  });

  test('tries again when the server asks it to', async () => {
    const { received, url } = await mailServer(['MAIL', 'RCPT', 'DATA']);
    const sent = await email(await campaign(), ['1', '--send', '--to', 'ann@example.org'], url());
    expect([sent.code, sent.stdout, received.length]).toEqual([0, 'Sent to 1 of 1.\n', 1]);
  });

  test('mails no one twice unless told to, even if the answer was lost or the issue renamed', async () => {
    const { received, url } = await mailServer();
    const root = await campaign();
    const sendTo = (id: string, ...more: string[]) => email(root, [id, '--send', '--to', ...more], url());
    await email(root, ['1', '--send', '--to', 'bo@example.org'], url('wrong'));
    expect((await sendTo('1', 'cut@example.org', 'ann@example.org')).stderr).toContain('It may have arrived');

    rmSync(join(root, '.questcrier'), { recursive: true, force: true });
    rmSync(join(root, 'content/issues/1.mdx'));
    writeFiles(root, { 'content/issues/one.mdx': page({ title: 'Corrected', formerly: '1' }) });
    expect(await sendTo('one', 'ANN@example.org', 'cut@example.org', 'bo@example.org')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Skipped 1 who already.*\nSkipped cut@.*\nSent to 1 of 1/),
    });
    await sendTo('one', 'ann@example.org', '--again');
    expect(received.map(({ to }) => to[0].split('@')[0])).toEqual(['cut', 'ann', 'bo', 'ann']);
    expect(readFileSync(join(root, 'mailed.log'), 'utf8')).not.toContain('@');
  });

  test('sends nothing while another run is sending', async () => {
    const root = await campaign();
    const args = ['1', '--send', '--to', 'ann@example.org', 'bo@example.org'];
    let second: ReturnType<typeof email> | undefined;
    const { received, url } = await mailServer([], async () => {
      if (!second) await (second = email(root, args, url()));
    });
    expect((await email(root, args, url())).code).toBe(0);
    expect(await second).toMatchObject({ code: 1, stderr: expect.stringContaining('already being sent') });
    expect(received.map(({ to }) => to[0])).toEqual(['ann@example.org', 'bo@example.org']);
  });

  test('stops at a wrong password, and never prints it', async () => {
    const { received, url } = await mailServer();
    const args = ['1', '--send', '--to', 'ann@example.org', 'bo@example.org'];
    const { code, stdout, stderr } = await email(
      await campaign(),
      args,
      `${url('swordfish')}?logger=true&debug=true`,
    );
    expect([code, stdout, received]).toEqual([1, 'Sent to 0 of 2.\n', []]);
    expect(stderr).toMatch(
      /^Could not send through 127.0.0.1 \(.*535 Bad password …\)\. Check SMTP_URL\.\n$/,
    );
  });

  test('sends a password to another computer only under TLS', () => {
    expect(readServer('smtp://gm:x@mail.invalid')).toMatchObject({
      port: 587,
      requireTLS: true,
      tls: { rejectUnauthorized: true },
    });
  });

  test.each([
    undefined,
    'swordfish',
    'https://gm:swordfish@mail.invalid',
    'smtp://gm:1/swordfish@mail.invalid',
  ])('refuses the SMTP_URL %s without quoting it', (given) => {
    expect(() => readServer(given)).toThrow(/^(?![^]*swordfish).*SMTP_URL/);
  });

  test.each([
    'a@x.org, b@x.org',
    'a@x.org; b@x.org',
    'a@x.org b@x.org',
    'a@x.org\r\nb@x.org\r\n',
    '"A, A" <a@x.org> B B <b@x.org>,',
  ])('finds both addresses in %j', (list) => {
    expect(readMailboxes([list], '--to').map(({ address }) => address)).toEqual(['a@x.org', 'b@x.org']);
  });

  test('refuses what is not an address', () => {
    expect(() => readMailboxes(['a@x.org', 'bob'], '--to')).toThrow('"bob" is not one');
  });
});
