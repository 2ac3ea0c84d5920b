import {
  chmodSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  keepVersion,
  listVersions,
  mostVersions,
  moveHistory,
  readVersion,
} from '../../src/authoring/history.ts';
import { asSaved } from '../../src/authoring/line-ends.ts';
import { asEdited } from '../../src/authoring/lines.ts';
import { merge } from '../../src/authoring/merge.ts';
import { convertToUtf8, openText, putBack, saveText } from '../../src/authoring/save-text.ts';
import { makeCampaign, page, tempFolder } from '../support/campaign.ts';

const file = 'content/lore/odo.md';
const base = page({ title: 'Odo' }, 'Odo keeps the inn by the ford.\n\nHe owes the guild.');
const typing = (text: string, more = {}) => ({
  file,
  base,
  text,
  writer: 'a',
  edit: 1,
  baseEdit: 0,
  ...more,
});

function campaign(content: string | Uint8Array = base) {
  const root = makeCampaign({ 'lore/odo.md': content });
  const path = join(root, file);
  const versions = (of = file) => listVersions(root, of).map(({ id }) => String(readVersion(root, of, id)));
  return { root, path, versions, saved: () => readFileSync(path, 'utf8') };
}

afterEach(() => vi.useRealTimers());

describe('only the bytes that were typed change', () => {
  test.each([
    ['\uFEFFa\r\nb\r\n', 'a\nb!\n', '\uFEFFa\r\nb!\r\n'],
    ['a\r\nb\nc\rd', 'a!\nb!\nc!\nd!', 'a!\r\nb!\nc!\rd!'],
    ['a\r\nb\nc\n', 'a\nnew\nb\nc\n', 'a\r\nnew\nb\nc\n'],
    ['a\r\nb', 'a\nb\nc', 'a\r\nb\r\nc'],
    ['a\nb\r\n\n\r\nc\n', 'b\n\n\nc\n', 'b\r\n\n\r\nc\n'],
    ['a\rb\n', 'a\n\n', 'a\r\r'],
    ['e\u0301  \t\n<Odd x>\n', 'e\u0301  \t\n<Odd x>\n!', 'e\u0301  \t\n<Odd x>\n!'],
  ])('%j edited to %j', (saved, edited, expected) => expect(asSaved(edited, saved)).toBe(expected));

  test('any edit of any mixture reads back as it was typed', () => {
    const pieces = ['a', '\n', '\r', '\r\n'];
    const texts = (length: number): string[] =>
      length ? ['', ...texts(length - 1).flatMap((text) => pieces.map((piece) => text + piece))] : [''];
    const edits = [...new Set(texts(4).map(asEdited))];
    for (const saved of texts(4)) {
      expect(asSaved(asEdited(saved), saved)).toBe(saved);
      expect(edits.map((edited) => asEdited(asSaved(edited, saved)))).toEqual(edits);
    }
  });

  test('a save keeps the mark, the line ends and the mode, and leaves nothing beside the file', () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const { root, path, saved } = campaign(windows(base));
    chmodSync(path, 0o640);
    expect(openText(root, file)).toEqual({ state: 'saved', text: base });
    saveText(root, typing(`${base}\nMore.\n`));
    expect(saved()).toBe(windows(`${base}\nMore.\n`));
    expect(statSync(path).mode & 0o777).toBe(0o640);
    expect(readdirSync(join(root, 'content/lore'))).toEqual(['odo.md']);
  });

  test.each(['latin1', 'utf16le'] as const)(
    'a file in %s is left alone until it is converted',
    (encoding) => {
      const text = base.replace('Odo keeps', 'Odö keeps');
      const bytes = Buffer.from((encoding === 'latin1' ? '' : '\uFEFF') + text, encoding);
      const { root, path } = campaign(bytes);
      expect(saveText(root, typing(`${text}!`, { base: text }))).toEqual({ state: 'not UTF-8', text });
      expect(readFileSync(path)).toEqual(bytes);
      convertToUtf8(root, file);
      expect(openText(root, file)).toEqual({ state: 'saved', text });
      expect(listVersions(root, file).map(({ id }) => readVersion(root, file, id))).toContainEqual(bytes);
    },
  );
});

describe('a change made elsewhere', () => {
  test.each([
    ['other lines', 'a\n\nb\n', 'A\n\nb\n', 'a\n\nB\n', 'A\n\nB\n'],
    ['neighbouring lines', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
    ['one paragraph', 'x y z\n', 'X y z\n', 'x y z, too\n', 'X y z, too\n'],
    ['the last line, and after it', 'x y\n', 'x y\n\nnew\n', 'X y\n', 'X y\n\nnew\n'],
    ['Japanese', '城の門を守る\n', '町の門を守る\n', '城の門を開く\n', '町の門を開く\n'],
    ['the same words', 'a\nb\nc\n', 'A\nb\nC\n', 'A\nb\nc\n', 'A\nb\nC\n'],
  ])('is merged: %s', (_, base, mine, theirs, both) => expect(merge(base, mine, theirs).join('')).toBe(both));

  test('is merged into the file, and every version is kept', () => {
    const { root, path, saved, versions } = campaign();
    const [mine, theirs] = [base.replace('inn', 'mill'), base.replace('guild', 'crown')];
    openText(root, file);
    writeFileSync(path, theirs);
    const both = mine.replace('guild', 'crown');
    expect(saveText(root, typing(mine))).toEqual({ state: 'saved', text: both });
    expect(saved()).toBe(both);
    expect(versions()).toEqual([both, mine, theirs, base]);
  });

  test.each([
    ['the same word', base.replace('guild', 'crown'), 'He owes the crown.\n'],
    ['a deleted line', base.replace('He owes the guild.\n', ''), ''],
  ])('conflicts over %s, and neither side is lost', (_, theirs, line) => {
    const { root, saved, versions } = campaign(theirs);
    const mine = base.replace('guild', 'temple');
    const parts = expect.arrayContaining([{ mine: 'He owes the temple.\n', theirs: line }]);
    expect(saveText(root, typing(mine))).toEqual({ state: 'conflict', theirs, parts });
    expect(saved()).toBe(theirs);
    expect(versions()).toContain(mine);
  });

  test('that overwrites a save leaves it in the history', () => {
    const { root, path, versions } = campaign();
    saveText(root, typing(`${base}Mine.`));
    writeFileSync(path, base);
    saveText(root, typing(`${base}Mine.`, { base: `${base}Mine.`, baseEdit: 1 }));
    expect(versions()).toEqual([base, `${base}Mine.`, base]);
  });

  test('a save whose answer was lost is not merged twice', () => {
    const { root, path, saved } = campaign();
    saveText(root, typing(`${base}Thr`));
    saveText(root, typing(`${base}Three`, { edit: 2 }));
    expect(saved()).toBe(`${base}Three`);
    writeFileSync(path, base);
    saveText(root, typing(`${base}Three`, { edit: 2 }));
    expect(saved()).toBe(base);
  });

  test('a renamed file is found, and a deleted one is not made again unasked', () => {
    const { root, path, saved } = campaign();
    renameSync(path, join(root, 'content/lore/otto.md'));
    expect(saveText(root, typing(`${base}!`))).toEqual({ state: 'gone', movedTo: 'content/lore/otto.md' });
    rmSync(join(root, 'content/lore'), { recursive: true });
    expect(saveText(root, typing(`${base}!`))).toEqual({ state: 'gone' });
    putBack(root, file, base);
    saveText(root, typing(`${base}!`));
    expect(saved()).toBe(`${base}!`);
  });
});

describe('the history', () => {
  test("has one version for a minute's typing, and one from before each deletion", () => {
    vi.useFakeTimers({ now: new Date('2030-01-01T10:00:00Z') });
    const { root, versions } = campaign();
    const texts = [base, `${base}One`, `${base}One long sentence.`, `${base}O`, `${base}Oh`];
    for (let edit = 1; edit < texts.length; edit++) {
      saveText(root, typing(texts[edit]!, { base: texts[edit - 1], edit, baseEdit: edit - 1 }));
    }
    expect(versions()).toEqual([texts[4], texts[2], base]);
    moveHistory(root, file, 'content/lore/otto.md');
    expect([versions(), versions('content/lore/otto.md').length]).toEqual([[], 3]);
  });

  test('is bounded, and keeps the first version, the latest ones and some between', () => {
    vi.useFakeTimers({ now: new Date('2030-01-01T10:00:00Z') });
    const { root, versions } = campaign();
    for (let count = 0; count < 300; count++) {
      vi.advanceTimersByTime(60_000);
      keepVersion(root, file, Buffer.from(String(count)));
    }
    const kept = versions().map(Number);
    expect(kept).toHaveLength(mostVersions);
    expect([...kept.slice(0, 5), kept.at(-1)]).toEqual([299, 298, 297, 296, 295, 0]);
    expect(kept.some((count) => count > 50 && count < 100)).toBe(true);

    for (const letter of 'abcdef') keepVersion(root, 'content/lore/big.md', Buffer.alloc(3e6, letter));
    expect(listVersions(root, 'content/lore/big.md')).toHaveLength(3);
  });

  test('follows no link, and a save goes ahead without it', () => {
    const { root, saved } = campaign();
    const elsewhere = tempFolder();
    symlinkSync(elsewhere, join(root, '.desk-history'));
    saveText(root, typing(`${base}!`));
    expect([saved(), readdirSync(elsewhere)]).toEqual([`${base}!`, []]);
    expect(() => listVersions(root, file)).toThrow('There is a link in .desk-history');
  });
});
