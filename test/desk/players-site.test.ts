import { expect, test } from 'vitest';
import { bundleInterface } from '../../src/desk/bundle.ts';
import { everyFile, sampleSite } from '../support/site.ts';

/** Strings of CodeMirror, the desk's client, its styles, and its messages to the preview. Minifying keeps them. */
const signs = ['cm-editor', '/desk/', 'questcrier:desk-key', 'desk-head', 'showLines'];

test('none of the desk’s code is in a player’s site', async () => {
  const desk = [...(await bundleInterface()).values()].filter((file) => typeof file === 'string').join();
  expect(signs.filter((sign) => desk.includes(sign))).toEqual(signs);

  const site = [...everyFile(await sampleSite())];
  expect(site.filter(([name]) => name.endsWith('.js')).length).toBeGreaterThan(0);
  const found = site.filter(([name, text]) => signs.some((sign) => `/${name} ${text}`.includes(sign)));
  expect(found.map(([name]) => name)).toEqual([]);
}, 300_000);
