/** A text's lines, each with its end. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

/** The line end that a file uses. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** A file's text as an editor shows it: with `\n` line ends and no byte order mark. */
export function asEdited(saved: string): string {
  return saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The offset at which each line starts, in text whose lines end in `\n`. */
export function lineStartsOf(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}
