import { expect, test } from 'vitest';
import { doorLink, invitationLink, keyIn, pageInFragment } from '../../src/base/door.ts';

const url = 'https://example.org/north/';
const key = '0123456789abcdef0123456789abcdef';

test.each(['/rules/falling/', '/rules/falling/?feet=20&a=%23#damage', '/lore/ёж/', '/media/a b.pdf'])(
  'a link to %s tells the host nothing, and leads to the page',
  (address) => {
    const link = new URL(doorLink(url, address));
    expect(link.origin + link.pathname + link.search).toBe(url);
    expect(link.href.match(/#/g)).toHaveLength(1);
    expect(pageInFragment(url, link.hash)).toBe(new URL(`.${address}`, url).href);
  },
);

test.each(['#//example.com/', '#/../south/', '#/%2e%2e/south/', '#/\\example.com'])(
  '%s leads nowhere outside the site',
  (fragment) => expect(pageInFragment(url, fragment)?.startsWith(url)).toBe(true),
);

test('a key is found in a link as people paste it', () => {
  const link = invitationLink(url, key);
  const pasted = [
    link,
    ` <${link}>.\n`,
    `Here: ${link} and see you on Friday`,
    key,
    `${url}%23${key}`,
    link.toUpperCase(),
    link.replace('89', '8\n9'),
  ];
  for (const text of pasted) expect(keyIn(text)).toBe(key);
  for (const text of [url, link.slice(0, -1), `${link}0`, doorLink(url, `/lore/${key}/`)])
    expect(keyIn(text)).toBeUndefined();
});
