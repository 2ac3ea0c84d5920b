import { join, posix } from 'node:path';
import { Refusal, type Place } from '../../base/problems.ts';
import { untilChanged } from '../../campaign/files.ts';
import type { Report } from '../entry.ts';
import type { attachmentFinder } from '../links/attachments.ts';
import { describeAsset, isPicture } from '../media/asset.ts';
import { privateFileProblem } from '../media/private-files.ts';
import type { Logo, LookPicture } from './model.ts';

/** Finds the file that is named at `place`, and describes it. It reports why it can't. */
export type ReadFile = <Found>(
  name: string,
  place: Place,
  describe: (root: string, file: string) => Promise<Found>,
) => Promise<Found | undefined>;

export function fileReader(
  root: string,
  finder: () => ReturnType<typeof attachmentFinder>,
  report: Report,
): ReadFile {
  return async (name, place, describe) => {
    if (/^(https?:|\/\/)/i.test(name)) {
      const message = `"${name}" is on another site, and this one asks no other for anything.`;
      return void report(place, message, 'Put a copy of the file in the content folder, and give its name.');
    }
    const found = finder()(name, place.file);
    if ('message' in found)
      return void report(place, found.message, found.fix.replace('this page', 'this file'));
    const file = 'file' in found ? found.file : `public${found.address}`;
    try {
      const described = await describe(root, file);
      const sign = await privateFileProblem(root, file);
      if (!sign) return described;
      report(place, `${file} looks as if it were for the GM alone.`, 'To publish it, rename or move it.');
    } catch (error) {
      const message = error instanceof Refusal ? error.message : `${file} can't be read.`;
      report(place, message, 'Use another file, or take this out.');
    }
    return undefined;
  };
}

export async function describeShown(root: string, file: string): Promise<LookPicture> {
  if (!isPicture(file))
    throw new Refusal(`"${posix.basename(file)}" is not a JPEG, PNG, GIF, WebP, AVIF or SVG.`);
  const { picture, source, files } = await describeAsset(join(root, file));
  return { ...picture!, source, files };
}

export const describeLogo = untilChanged(async (root, file): Promise<Logo> => {
  const picture = await describeShown(root, file);
  return (await import('./logo.ts')).asLogo(picture);
});
