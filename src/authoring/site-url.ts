import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { Refusal } from '../base/problems.ts';
import { foldKey } from '../campaign/fields.ts';
import { readCampaign } from '../campaign/read.ts';
import { lineEndOf } from './lines.ts';
import { saveEdits } from './save-edits.ts';

/** The settings with `url` set, and every other character as it was. A new one goes after the first setting. */
function withUrl(text: string, url: string): string {
  const { contents } = parseDocument(text, { schema: 'failsafe' });
  if (!isMap(contents)) return text;
  const pair = contents.items.find(({ key }) => isScalar(key) && foldKey(key.value) === 'url');
  if (pair && isNode(pair.value)) {
    const [start, end] = pair.value.range;
    const space = (beside = ''): string => (/[:#]/.test(beside) ? ' ' : '');
    return text.slice(0, start) + space(text[start - 1]) + url + space(text[end]) + text.slice(end);
  }
  const [start] = contents.range;
  if (contents.flow) return `${text.slice(0, start + 1)} "url": "${url}",${text.slice(start + 1)}`;
  const last = (contents.items[0]?.value?.range[1] ?? text.length) - 1;
  const end = last + /.*(\r\n?|\n|$)/.exec(text.slice(last))![0].length;
  const lineEnd = lineEndOf(text);
  const head = text.slice(0, end).replace(/(?<![\r\n])$/, lineEnd);
  const indent = / *$/.exec(text.slice(0, start))![0];
  return `${head}${indent}url: ${url}${lineEnd}${text.slice(end)}`;
}

/** Sets the campaign's `url` and returns it. One that differs only by `http` or `https` is kept. */
export function setSiteUrl(root: string, given: string): string {
  const url = given.replace(/\/*$/, '/');
  const { config: settings, settingsFile: file } = readCampaign(root);
  const present = settings.url;
  if (present?.replace(/^https/, 'http') === url.replace(/^https/, 'http')) return present;
  const before = readFileSync(join(root, file), 'utf8');
  const after = withUrl(before, url);
  const { config, problems } = readCampaign(root, new Map([[file, after]]));
  if (config.url !== url) {
    throw new Refusal(
      `The site’s address, ${url}, could not be saved in the campaign’s settings. Put them right, and try again.`,
      problems.filter((problem) => problem.file === file),
    );
  }
  saveEdits(root, [{ file, before, after }]);
  return url;
}
