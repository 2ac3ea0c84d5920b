import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { tempFolder } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';
import { webhook } from '../support/discord.ts';
import { token } from '../support/github.ts';
import { photograph } from '../support/pictures.ts';
import { mailPassword, startServices } from '../support/services.ts';

test('from an empty folder, a GM writes, illustrates, checks and sends an issue', async () => {
  const { github, discord, mail, env } = await startServices();
  const root = tempFolder();
  const desk = await startDesk(root, { env });
  const { page, context, errors } = await openPage(desk.url, { viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(90_000);
  const { keyboard } = page;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const preview = page.frameLocator('iframe');
  const saved = () => readFileSync(join(root, 'content/issues/2.md'), 'utf8');
  async function choose(typed: string, option: string) {
    await keyboard.type(typed);
    // The list for the letters before stays on show for a moment, but takes no key.
    await page
      .locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)')
      .getByRole('option', { name: option, selected: true })
      .waitFor();
    await keyboard.press('Enter');
  }
  async function transfer(type: 'paste' | 'drop', texts: Record<string, string>, picture?: Buffer) {
    const send = (text: Element, [type, texts, bytes]: [string, Record<string, string>, number[]?]) => {
      const data = new DataTransfer();
      for (const [format, value] of Object.entries(texts)) data.setData(format, value);
      if (bytes) data.items.add(new File([new Uint8Array(bytes)], 'traitor.jpg', { type: 'image/jpeg' }));
      const { x, bottom } = text.getBoundingClientRect();
      const init = { bubbles: true, cancelable: true, clientX: x + 20, clientY: bottom - 5 };
      text.dispatchEvent(
        type === 'paste'
          ? new ClipboardEvent(type, { ...init, clipboardData: data })
          : new DragEvent(type, { ...init, dataTransfer: data }),
      );
    };
    await page.locator(':focus').evaluate(send, [type, texts, picture && [...picture]]);
  }

  await page.getByLabel('Campaign name').fill('The Wayside Crier');
  await keyboard.press('Enter');
  await page.getByRole('link', { name: 'Marta Reed' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button('New issue').press('Enter');
  await page.getByLabel('Title').fill('Fire');
  const departments = page.waitForResponse('**/names/departments');
  await keyboard.press('Enter');
  await (await departments).finished();
  await page.getByRole('textbox', { name: 'Text' }).waitFor();
  await page.getByLabel('Title').fill('Part 2: Fire at the Mill');
  await keyboard.press('Enter');

  // Writing, with the keyboard alone.
  await keyboard.press('Control+a');
  await choose('/where', 'Where We Left Off');
  await choose('The mill burned, said [[mar', 'Marta Reed');
  await keyboard.type('. ');
  await keyboard.press('Control+.');
  await keyboard.type('She lit it.');
  await keyboard.press('Control+.');
  await keyboard.type('\n');
  await transfer('paste', {
    'text/html':
      '<h1>Rumors</h1><ul><li><b>Wolves</b> <span hidden>in disguise</span></li></ul><script>alert(1)</script>',
    'text/plain': 'Rumors\nWolves',
  });
  await page.getByText('in disguise').waitFor();
  await choose('/table', 'Table');
  await page.getByLabel('Header, column 1').waitFor();
  await transfer('paste', { 'text/plain': 'Ware\tCost\r\nRope\t2\r\nPoison\t40\r\n' });
  for (const key of ['ArrowDown', 'ArrowDown', 'Control+.']) await keyboard.press(key);
  expect(await axeViolations(page)).toEqual([]);
  await keyboard.press('Control+Enter');

  // A slip and a doubtful secret, put right from the list and at the line.
  await keyboard.type('Ask [[Marta Red]].\nPrivate: the miller knows.\n');
  await page.getByRole('button', { name: '2 problems' }).waitFor();
  await keyboard.press('F8');
  await page.locator(':focus', { hasText: 'Change to “Marta Reed”' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await keyboard.press('Enter');
  await page.getByRole('button', { name: '1 problem' }).waitFor();
  await button('Hide this').first().click();
  await page.getByText('No problems').waitFor();

  await transfer('drop', {}, await photograph().jpeg().toBuffer());
  await page.getByLabel('What does it show?').fill('The ashes');
  await keyboard.press('Enter');
  await preview.getByAltText('The ashes').waitFor({ state: 'attached' });
  expect(saved().split('\n---\n')[1]).toBe(`
## Where We Left Off

The mill burned, said [[Marta Reed]]. <Secret>She lit it.</Secret>

## Rumors

- **Wolves** <Secret>in disguise</Secret>

| Ware | Cost |
| ---- | ---- |
| Rope | 2    |
| <Secret>Poison</Secret> | 40   |

Ask [[Marta Reed]].

<Secret>
Private: the miller knows.
</Secret>

![The ashes](pictures/the-ashes.jpg)

`);

  const secrets = /She lit it|in disguise|Poison|miller knows|traitor/;
  const marked = preview.locator('.secret', { hasText: 'She lit it' });
  await expect
    .poll(() => marked.evaluate((secret) => getComputedStyle(secret).outlineStyle), { timeout: 90_000 })
    .toBe('dashed');
  await button('Players’ view').click();
  await preview.getByRole('heading', { name: 'Part 2: Fire at the Mill' }).waitFor();
  expect(await preview.locator('main').innerText()).not.toMatch(secrets);

  await page.setViewportSize({ width: 768, height: 1024 });
  await button('Text').click();
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(768);

  await page.getByRole('link', { name: 'Review and send' }).click();
  await button('Set up GitHub').click();
  await page.getByLabel('Token').fill(token);
  await button('Make my site').click();
  await button('Set up e-mail').click();
  await page.getByLabel('Your e-mail address').fill('gm@example.org');
  await page.getByLabel('Outgoing server').fill('127.0.0.1');
  await page.getByLabel('Port').fill(String(mail.port));
  await page.getByLabel('Password').fill(mailPassword);
  await page.getByLabel('The players’ addresses').fill('ann@example.org');
  await button('Check and save').click();
  await button('Set up Discord').click();
  await page.getByLabel('Webhook address').fill(webhook);
  await button('Check and save').click();
  await button('Change Discord').waitFor();
  await button('Publish and send').click();
  await page.getByRole('heading', { name: 'Sent' }).waitFor({ timeout: 240_000 });

  const address = `${github.siteUrl('the-wayside-crier')}issues/2/`;
  const online = await (await fetch(address)).text();
  expect(online).toContain('alt="The ashes"');
  expect(discord.posts.map(({ embeds }) => embeds[0].url)).toEqual([address]);
  expect(mail.received).toHaveLength(1);
  const { text, html } = await simpleParser(mail.received[0]!.raw);
  expect(text).toContain('The mill burned');
  expect(JSON.stringify([online, text, html, discord.posts])).not.toMatch(secrets);
  expect(errors).toEqual([]);
}, 600_000);
