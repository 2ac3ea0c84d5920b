import { privateSignOf } from '../../campaign/private-page.ts';
import { judgeField, judgeMarkName } from '../../language/privacy/index.ts';
import type { Manuscript } from '../manuscript.ts';
import { foldersOf, nameInSource } from '../names.ts';
import { hasShown } from '../tree.ts';
import { hidePassages } from './passages.ts';
import { sketchOf } from './sketch.ts';

/** Folders and files that hold what is yet to be played, or blank forms. */
const workingName = /^\P{L}*templates?$|(?<!\p{L})prep\P{L}*$/iu;

/** A line such as "Status: draft", or a table's row of those two cells. */
const flagLine = /^[\s>|*-]*(\p{L}[\p{L} _-]{0,30})\**(?::| \|)\** *([^|\n]{1,40})\|?$/gmu;

/** Makes a page secret, and notes why for the report. */
export function keepBack(manuscript: Manuscript, reason: string): void {
  Object.assign(manuscript.fields, { secret: true, draft: false });
  manuscript.secretFor ??= reason;
}

/** Keeps a page back if a field says not to publish it. One such as `secret: He is a spy` only hides itself. */
export function heedFlag(manuscript: Manuscript, name: string, value: string | string[]): void {
  const verdict = judgeField(name, value);
  if (name === 'dg-publish' && verdict === 'innocent') manuscript.isInGarden = true;
  if (verdict === 'plain' || (verdict === 'doubtful' && judgeMarkName(name) === 'innocent'))
    keepBack(manuscript, `"${name}: ${[value].flat().join(' ').trim()}"`);
}

/** Keeps back a page whose name, title, tags or first lines say so. */
export function keepBackIfPrivate(manuscript: Manuscript): void {
  const { source, fields, tree, label } = manuscript;
  const { text } = sketchOf(tree, source.format);
  const [opening = ''] = /^(?:.{0,200}\n){0,30}(?:.{0,200}$)?/.exec(text) ?? [];
  for (const [, name = '', value = ''] of opening.matchAll(flagLine))
    if (judgeField(name, value) === 'plain') heedFlag(manuscript, name, value);

  const page = {
    file: `content/pages/${source.name}`,
    text,
    bodyStart: 0,
    fields: { tags: fields.tags ?? [] },
  };
  for (const title of [fields.title, label]) {
    const sign =
      title === undefined
        ? undefined
        : privateSignOf({ ...page, placeOf: () => ({ file: page.file, line: 1, column: 1 }) }, title);
    if (sign) keepBack(manuscript, sign.what);
  }
  const name = [nameInSource(manuscript), ...foldersOf(source)].find((each) => workingName.test(each));
  if (name) keepBack(manuscript, `the name "${name}"`);
  if (source.isUnpublished) keepBack(manuscript, "its old site's settings");
}

/** Hides a page's private passages, or all of it. */
export function hidePrivate(manuscript: Manuscript): void {
  keepBackIfPrivate(manuscript);
  if (hidePassages(manuscript) && !hasShown(manuscript.tree))
    keepBack(manuscript, 'having nothing but secrets');
}

/** Keeps back the notes that a Digital Garden left out. One or two flags may only be left from trying it. */
export function heedGarden(files: Manuscript[]): void {
  for (const vault of Map.groupBy(files, ({ source }) => source.folder).values()) {
    const left = vault.filter(({ isInGarden }) => !isInGarden);
    if (vault.length - left.length > 2) for (const note of left) keepBack(note, 'lacking "dg-publish: true"');
  }
}
