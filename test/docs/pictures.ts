// `npm run pictures` follows docs/guide.md step by step, against stand-ins, and takes its screenshots again.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Locator } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { tempFolder } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';
import { webhook } from '../support/discord.ts';
import { token } from '../support/github.ts';
import { mailPassword, startServices } from '../support/services.ts';
import { at } from './support.ts';

/** Saves the part of the page that holds all these elements, with a margin. */
async function snap(name: string, parts: Locator[], margin = 16) {
  const page = parts[0].page();
  await page.evaluate(() => document.fonts.ready);
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
  const [x, y] = (['x', 'y'] as const).map((side) =>
    Math.max(0, Math.min(...boxes.map((box) => box[side])) - margin),
  );
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  mkdirSync(at('docs/guide'), { recursive: true });
  await sharp(await page.screenshot({ clip: { x, y, width, height } }))
    .webp({ quality: 70, effort: 6 })
    .toFile(fileURLToPath(at(`docs/guide/${name}.webp`)));
}

test('the guide leads from an empty folder to a sent issue', async () => {
  const { discord, mail, env } = await startServices();
  const desk = await startDesk(tempFolder(), { env });
  const screen = { viewport: { width: 820, height: 820 }, deviceScaleFactor: 1.5 };
  const { page, context, errors } = await openPage(desk.url, screen);
  context.setDefaultTimeout(60_000);
  const { keyboard } = page;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name }).first();
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  const section = (name: string) => page.locator('section', { has: heading(name) });
  const line = (text: string) => page.locator('.cm-line', { hasText: text });
  const preview = page.frameLocator('iframe');

  await page.getByLabel('Campaign name').fill('The Wayside Crier');
  await button('Start the campaign').click();
  await link('Marta Reed').waitFor();
  await snap('pages', [page.getByRole('banner'), link('Marta Reed')]);

  await page.setViewportSize({ width: 1260, height: 760 });
  await button('Remove the examples').click();
  await button('Remove').click();
  await link('Marta Reed').waitFor({ state: 'detached' });

  await button('New issue').click();
  await page.getByLabel('Title').fill('Fire at the Mill');
  await button('Start writing').click();
  await line('Rumors').click();
  await keyboard.press('End');
  await keyboard.type('\nThe miller’s dog never barked. He offers 2d6 crowns for a name.');

  await link('Pages').click();
  await button('New lore page').click();
  await page.getByLabel('Title').fill('Marta Reed');
  await page.getByLabel('Goes out with').selectOption('1');
  await button('Start writing').click();
  await page.getByRole('textbox', { name: 'Text' }).pressSequentially('She keeps the ferry.');
  await link('Pages').click();
  await link('Fire at the Mill').click();
  await line('Where We Left Off').click();
  await keyboard.press('End');
  await keyboard.type('\nThe mill burned in the night. The first to raise the alarm was [[mar');
  await page.getByRole('option', { name: 'Marta Reed', selected: true }).waitFor();
  await snap('link', [page.getByRole('toolbar'), page.getByRole('listbox')], 2);
  await keyboard.press('Enter');
  const secret = 'She lit it herself.';
  await keyboard.type(`. ${secret}`);
  for (let left = secret.length; left > 0; left--) await keyboard.press('Shift+ArrowLeft');
  await button('Secret').click();
  await line('never barked').click();
  await button('Players’ view').click();
  await preview.getByText('never barked').waitFor();
  await expect.poll(() => preview.locator('main').innerText()).not.toContain(secret);
  await page.getByText('No problems').waitFor();
  await page.getByText('The preview is on its way').waitFor({ state: 'hidden' });
  await snap('writing', [page.locator('body')]);

  await page.setViewportSize({ width: 760, height: 2400 });
  await link('Review and send').click();
  await snap('review', [heading('Review and send'), section('What stays hidden')]);
  await snap('where', [section('Where it goes')]);
  await button('Set up GitHub').click();
  await page.getByLabel('Token').fill(token);
  await snap('github', [page.getByRole('dialog')], 0);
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
  await heading('Sent').waitFor({ timeout: 240_000 });
  expect([mail.received.length, discord.posts.length, errors]).toEqual([1, 1, []]);

  const online = await (await fetch(discord.posts[0].embeds[0].url!)).text();
  expect([online.includes('never barked'), online.includes(secret)]).toEqual([true, false]);
}, 600_000);
