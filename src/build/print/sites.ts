import { join } from 'node:path';
import * as routes from '../../base/routes.ts';
import type { MadeFile } from '../catalogue.ts';
import { filesOf, type Overlay } from '../readers/overlay.ts';
import type { StartedBuild } from '../start-build.ts';
import type { TurnTo } from './prerenderer.ts';
import { withWriter, type Writer } from './writer.ts';

export interface Printed {
  /** What was written of everyone's site. */
  files: MadeFile[];
  overlays: Overlay[];
}

/** This page has nothing of its own, so it differs only if the frame of every page does. */
const bareFrame = routes.search;

/** Writes everyone's site in `folder`, and what differs for each reader in a folder under `readersFolder`. */
export function printSites(
  { sources, files: groups, readers }: StartedBuild,
  turnTo: TurnTo,
  folder: string,
  readersFolder: string,
): Promise<Printed> {
  const placeOf = (reader: number): string => join(readersFolder, String(reader));

  async function printPages(writer: Writer): Promise<MadeFile[][]> {
    const everyones = await turnTo(sources.edition);
    const frame = Buffer.from(await everyones.get(bareFrame)!());
    const made = [await writer.pages(folder, everyones)];
    for (const [index, reader] of readers.sharing.entries()) {
      const printers = await turnTo(reader.sources.edition);
      const isFramedAlike = frame.equals(Buffer.from(await printers.get(bareFrame)!()));
      const own = [...printers].filter(([address]) => !isFramedAlike || reader.pages.has(address));
      made.push(await writer.pages(placeOf(index), new Map(own)));
    }
    return made;
  }

  return withWriter(async (writer) => {
    const [[pages, ...readersPages], files, readersFiles] = await Promise.all([
      printPages(writer),
      // Each group is written as soon as it is ready.
      Promise.all(groups.map(async (group) => writer.files(folder, await group))),
      Promise.all(
        readers.sharing.map(async (reader, index) => {
          const { own, gone } = await filesOf(reader, { sources, files: groups });
          return { made: await writer.files(placeOf(index), own), gone };
        }),
      ),
    ]);
    return {
      files: [...pages!, ...files.flat()],
      overlays: readersFiles.map(({ made, gone }, index) => ({
        ...readers.sharing[index]!,
        folder: placeOf(index),
        made: [...made, ...readersPages[index]!],
        gone,
      })),
    };
  });
}
