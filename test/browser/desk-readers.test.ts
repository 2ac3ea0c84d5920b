import { expect, test } from 'vitest';
import { invite } from '../../src/publishing/invite.ts';
import { axeViolations, desk as wide, openPage } from '../support/browser.ts';
import { makeCampaign } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';

test('a GM invites a reader, keeps their address and replaces their link', async () => {
  const root = makeCampaign({
    'campaign.yaml': 'title: Crier\nurl: https://example.org/\nreaders: [Anna, Bo]\n',
  });
  const { page } = await openPage((await startDesk(root)).url, wide);
  const link = () => page.getByLabel('Link', { exact: true }).inputValue();
  await page.getByRole('link', { name: 'Readers' }).click();
  await page.getByRole('button', { name: 'Invite Bo' }).click();
  const first = await link();
  expect(invite(root, 'Bo')).toMatchObject({ link: first, isNew: false });
  await page.getByAltText('The link as a QR code').waitFor();

  for (const [typed, answer] of [
    ['bo', 'is not one e-mail address'],
    ['bo@example.org', 'Address saved'],
  ]) {
    await page.getByLabel('E-mail address').fill(typed);
    await page.keyboard.press('Enter');
    await page.getByText(answer).waitFor();
  }
  await page.getByRole('button', { name: 'Replace this link' }).click();
  expect([await link(), await axeViolations(page)]).toEqual([first, []]);
  await page.getByRole('button', { name: 'Yes, replace it' }).click();
  await page.getByText('This is the new link').waitFor();
  expect(await link()).not.toBe(first);
  expect(invite(root, 'Bo')).toMatchObject({ link: await link(), email: 'bo@example.org' });
});
