import { importFileCount, importMegabytes } from '../../limits.ts';

/** Files by their paths from the top of what was dropped or chosen. */
export type Gathered = [path: string, file: File][];

const notNotes = /(^|\/)(\.git|node_modules)(\/|$)/;

function withinLimits(files: Gathered): Gathered {
  const megabytes = Math.ceil(files.reduce((sum, [, { size }]) => sum + size, 0) / 2 ** 20);
  const over = (amount: string): Error =>
    new Error(`That is ${amount}, which is too much at once. Import a part at a time.`);
  if (files.length > importFileCount) throw over(`over ${importFileCount.toLocaleString('en')} files`);
  if (megabytes > importMegabytes) throw over(`${megabytes} MB`);
  if (files.length === 0) throw new Error('There are no files in that.');
  return files;
}

export function gatherChosen(files: File[]): Gathered {
  const named = files.map((file): Gathered[number] => [file.webkitRelativePath || file.name, file]);
  return withinLimits(named.filter(([path]) => !notNotes.test(path)));
}

/** Call it during the drop, since the browser gives the folders out only then. */
export async function gatherDropped({ items, files: loose }: DataTransfer): Promise<Gathered> {
  const waiting = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (waiting.length === 0) return gatherChosen([...loose]);
  const files: Gathered = [];
  for (let entry; files.length <= importFileCount && (entry = waiting.pop());) {
    if (notNotes.test(entry.fullPath)) continue;
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      files.push([
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => file.file(resolve, reject)),
      ]);
      continue;
    }
    // A folder gives its entries a hundred at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some; (some = await next()).length > 0;) waiting.push(...some);
  }
  return withinLimits(files);
}
