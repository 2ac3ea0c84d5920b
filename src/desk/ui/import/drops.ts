import { goTo } from '../route.ts';
import { gatherDropped, type Gathered } from './gather.ts';

let waiting: Promise<Gathered> | undefined;

/** The files that were dropped on another screen, for Import to take once. */
export function takeDropped(): Promise<Gathered> | undefined {
  const dropped = waiting;
  waiting = undefined;
  return dropped;
}

/** Whether there is any file but pictures. Some systems give a phone's photographs no type. */
export function hasDocuments({ files }: DataTransfer): boolean {
  return [...files].some(
    ({ type, name }) => !type.startsWith('image/') && !/\.(hei[cf]|avif|webp)$/i.test(name),
  );
}

export function importFrom(data: DataTransfer): void {
  waiting = gatherDropped(data);
  // Import shows the failure.
  waiting.catch(() => {});
  goTo('import');
}

/** Takes documents that are dropped where nothing else takes them to Import. The browser would open, and so run, them. */
export function catchStrayDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');
  document.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener('drop', (event) => {
    if (event.defaultPrevented || !hasFiles(event)) return;
    event.preventDefault();
    if (hasDocuments(event.dataTransfer!) && !document.querySelector('dialog'))
      importFrom(event.dataTransfer!);
  });
}
