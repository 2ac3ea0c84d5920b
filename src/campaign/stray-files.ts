import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { problem, type Problem } from '../base/problems.ts';

/** Whether a file is one that macOS or Windows drops into any folder that is looked at. */
export function isLitter(file: string): boolean {
  return /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/i.test(file);
}

const byProducts = [
  /^(\.|~\$|~syncthing~|#.*#$)|~$/i,
  /.\.(bak\d*|backup|bkp?|wbk|orig|rej|old|save|autosave|sw[op]|te?mp|crdownload|part|git)$/i,
  /^(__MACOSX|_darcs|@eaDir)$/,
];

/** Whether a file or folder has a name that only a program gives: hidden files, backups, locks and repositories. */
export function isByProduct(name: string): boolean {
  return isLitter(name) || byProducts.some((pattern) => pattern.test(name));
}

const conflict = 'confli[ct]|konflikt|конфликт|конфлікт|競合|冲突|衝突|충돌';
const copy = 'copy|c[oó]pi[ae]|kopi[ae]?|копия|コピー|副本|複本|사본';
const backup = 'backup|bak|sicherung(?:skopie)?|sauvegarde|copia de seguridad|respaldo|copia di sicurezza';

/** Dropbox, Nextcloud and Obsidian Sync put "conflict" in brackets, in the user's language, with one of these. */
const conflictDetail = new RegExp(
  `(?<!\\p{L})(?:${copy})(?!\\p{L})|コピー|副本|複本|\\d{4}-\\d\\d-\\d\\d|^(?:case|selective sync|unicode encoding|whitespace) |^conflicted(?: \\d+)?$`,
  'iu',
);

/** What Syncthing, ownCloud, Synology Drive, OneDrive and git's merge tools add to a name. */
const conflictSuffix =
  /\.sync-conflict-\d|_conflict-\d{8}|-\d{4}_\w*Conflict|-(DESKTOP|LAPTOP)-[A-Z\d]{7,8}\b|-safeBackup-\d|_(BACKUP|BASE|LOCAL|REMOTE)_\d+$/;

const backupName = new RegExp(`^_*(?:${backup})s?(?:[ _-]+\\d[\\d _.-]*)?$|[.(](?:${backup}|orig)\\)?$`, 'i');

/** Names that mark a copy if the original, which they capture, lies beside it. */
const copyNames = [
  `^(.+?)[ _.(-]+(?:${copy}|${backup}|conflict)\\)?(?:[ _-]*\\(?\\d[\\d-]*\\)?)?$`,
  `^(?:${copy}|${backup}) (?:of|von|de|di) (.+)$`,
].map((source) => new RegExp(source, 'iu'));

/** OneDrive adds a hyphen and the computer's name. "Odo-PC" is a player character, though. */
const computerSuffix =
  /^-(?:.*(?:MacBook|iMac|Mac[ -](?:mini|Studio)|ThinkPad|Surface[ -]?(?:Pro|Go|Book)|Laptop|LAPTOP|DESKTOP|NOTEBOOK)|[A-Z].*-PC(?:-\d)?$|PC-[A-Z\d-]+$)/;

/** Endings that as often name another page, as in "Session 2" or "Odo-NPC". The two texts decide. */
const doubtfulSuffix = /^(?: ?\(\d+\)| \d\d?|-\p{Lu}.{2,30}|[ _.(-]+(?:old|alt|ancien|viejo|vecchio)\)?)$/u;

/**
 * A problem if the file, or a folder that it is in, is a sync program's conflict copy or a backup. Such a copy may
 * be from before its text was made secret. `file` is a path from `root`, with forward slashes.
 */
export function strayCopy(root: string, file: string): Problem | undefined {
  const names = file.split('/');
  for (const [index, name] of names.entries()) {
    const ending = index === names.length - 1 ? posix.extname(name) : '';
    const stem = name.slice(0, name.length - ending.length);
    const pathOf = (other: string): string => join(root, ...names.slice(0, index), other + ending);
    const kind = isConflictCopy(stem.normalize())
      ? "a sync program's conflict copy"
      : (backupName.test(stem) || copiesItsNeighbour(stem, pathOf)) && 'a backup or a second copy';
    if (!kind) continue;
    return problem(
      { file, line: 1, column: 1 },
      `"${name}" looks like ${kind}, which may show what has since been made secret.`,
      `To keep it back, take what you need from it and move it out of ${names[0]}/. To publish it, rename it.`,
    );
  }
  return undefined;
}

function isConflictCopy(stem: string): boolean {
  const inBrackets = stem.split(/[([（]/).slice(1);
  return (
    conflictSuffix.test(stem) ||
    inBrackets
      .map((part) => part.replace(/[)\]）].*/, ''))
      .some((note) => new RegExp(conflict, 'i').test(note) && conflictDetail.test(note))
  );
}

function copiesItsNeighbour(stem: string, pathOf: (stem: string) => string): boolean {
  const originals = copyNames.flatMap((pattern) => pattern.exec(stem)?.[1] ?? []);
  if (originals.some((original) => existsSync(pathOf(original)))) return true;
  return [...stem.matchAll(/(?!^)[ _.(-]/g)].some(({ index }) => {
    const [original, suffix] = [pathOf(stem.slice(0, index)), stem.slice(index)];
    if (computerSuffix.test(suffix)) return existsSync(original);
    return doubtfulSuffix.test(suffix) && isSamePage(original, pathOf(stem));
  });
}

/** Whether two text files have the same title and place in the campaign, or failing that nearly all the lines of the shorter in common. */
function isSamePage(...paths: [string, string]): boolean {
  if (
    !paths.every((path) => /\.(mdx?|txt)$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile())
  )
    return false;
  const [shorter = [], longer = []] = paths
    .map((path) => readFileSync(path, 'utf8').match(/\p{L}.*\S/gu) ?? [])
    .sort((a, b) => a.length - b.length);
  // A rule's revisions share its title, and a series' issues may.
  const [one, other] = [shorter, longer].map((lines) =>
    lines.filter((line) => /^(title|revises|issue|number|date):/.test(line)).join(),
  );
  if (one || other) return one === other;
  const known = new Set(longer);
  return shorter.filter((line) => known.has(line)).length > shorter.length * 0.8;
}
