export const pageExtension = /\.mdx?$/i;

/** A file's name without its ending, which is the title of a page that gives none. */
export function nameOfFile(file: string): string {
  return file
    .slice(file.lastIndexOf('/') + 1)
    .replace(pageExtension, '')
    .normalize('NFC')
    .trim();
}
