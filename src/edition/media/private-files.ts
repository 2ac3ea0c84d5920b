import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { unescape } from 'html-escaper';
import { lookup } from 'mrmime';
import { type Problem, problem } from '../../base/problems.ts';
import { startOf, tidy, untilChanged } from '../../campaign/files.ts';
import { isByProduct } from '../../campaign/stray-files.ts';
import { privateNameIn } from '../../language/privacy/index.ts';
import { isPicture, isZip } from './file-types.ts';
import { hiddenInOfficePart, hiddenInPdf, type HiddenPart } from './hidden-parts.ts';
import { firstSecretMark } from './secret-marks.ts';

/** Something that suggests a file is for the GM alone. */
interface Sign extends HiddenPart {
  /** The first, if not given. */
  line?: number;
}

const signInFile = untilChanged(async (root, file) => {
  // A picture under content/ is only published as what it shows.
  if (isPicture(file) && !file.startsWith('public/')) return undefined;
  return signIn(file, await readFile(join(root, file)));
});

/**
 * A problem if a file that would be published whole seems to be for the GM, by its name or by marks in its text.
 * `file` is in `content/` or `public/`.
 */
export async function privateFileProblem(root: string, file: string): Promise<Problem | undefined> {
  const sign = signInName(file) ?? (await signInFile(root, file));
  if (!sign) return undefined;
  const hide = file.startsWith('public/')
    ? 'move it out of public/'
    : 'put <Secret> … </Secret> around each link to it';
  return problem(
    { ...startOf(file), line: sign.line ?? 1 },
    `This file ${sign.message}, and players would get all of it.`,
    `To keep it back, ${hide}. To publish it, ${sign.remedy}.`,
  );
}

function signInName(path: string): Sign | undefined {
  const name = privateNameIn(path)?.name;
  if (name === undefined) return undefined;
  const message = `has "${name}" in its path, as if it were for the GM`;
  return { message, remedy: 'rename or move it' };
}

async function signIn(name: string, bytes: Buffer): Promise<Sign | undefined> {
  if (isZip(bytes)) return signInZip(bytes);
  if (bytes.toString('latin1', 0, 5) === '{\\rtf') return signInRtf(bytes.toString('latin1'));
  if (/\.pdf$/i.test(name)) return hiddenInPdf(bytes);
  const isText = /^text\/|json|xml/.test(lookup(name) ?? '');
  if (!isText && bytes.subarray(0, 8000).includes(0)) return undefined;
  return signInText(name, decodeBuffer(bytes, { defaultEncoding: 'utf-8' }).replaceAll('\0', ''));
}

function signInText(name: string, typed: string): Sign | undefined {
  const text = tidy(typed);
  const at = firstSecretMark(name, text);
  if (at === undefined) return undefined;
  const mark = text
    .slice(at, at + 30)
    .trim()
    .split('\n')[0];
  return {
    line: text.slice(0, at).split('\n').length,
    message: `has the mark of a secret, a comment or a conflict at "${mark}"`,
    remedy: 'take out the mark, and whatever players may not read',
  };
}

function signInRtf(rtf: string): Sign | undefined {
  const text = rtf
    .replace(/\\'([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\\par\b ?|\\\r?\n|(\r?\n|\\[a-z]+-?\d* ?|[{}])/gi, (_, markup) => (markup ? '' : '\n\n'));
  const sign = signInText('.txt', text);
  return sign && { ...sign, line: 1 };
}

async function signInZip(bytes: Buffer): Promise<Sign | undefined> {
  const { isOfficeFile, unzip } = await import('./clean/zip.ts');
  const entries = await Promise.resolve(bytes)
    .then(unzip)
    .catch(() => []);
  const isOffice = isOfficeFile(entries);
  for (const [name, content] of entries) {
    if (!isOffice && name.split('/').some(isByProduct)) continue;
    const sign = isOffice
      ? (hiddenInOfficePart(name, content) ?? signInOfficeText(name, content))
      : (signInName(name) ?? (await signIn(name, content)));
    if (sign)
      return {
        ...sign,
        line: 1,
        message: isOffice ? sign.message : `holds "${name}", which ${sign.message}`,
      };
  }
  return undefined;
}

function signInOfficeText(name: string, content: Buffer): Sign | undefined {
  if (!/^(word\/document|content|xl\/sharedStrings|ppt\/slides\/\w+)\.xml$/.test(name)) return undefined;
  const text = content
    .toString()
    .replace(/<\/(?:w:p|a:p|text:[ph]|si)>/g, '\n\n')
    .replace(/<[^<>]*>/g, '');
  return signInText('.txt', unescape(text));
}
