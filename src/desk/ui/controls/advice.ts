/** The checker speaks of a file's text. These say the same of the desk's forms. */
const rewordings: [RegExp, string][] = [
  [/ ?If you renamed its file, add "formerly: .*?" to it\./, ''],
  [/^Give the issue's id, which is its file name without the ending\./, 'Choose one of your issues.'],
  [/^Add "issue: …"\./, 'Choose one in Details, under “Goes out with”.'],
  [/^To hide it, add "secret: yes".*/, 'Open the page, and choose whether to hide or publish it.'],
  [/^To hide it, .*<\/Public> around ".*"\.$/, 'Open the page, and choose whether to hide or publish it.'],
  [/To add it, put "- \{ id: .*/, 'Or add it in Settings, under Kinds.'],
  [/To add one, put the name in "readers" .*|^Add "readers: .*/, 'Add a reader under Readers.'],
  [/"(calendar|coins|series)" in (?:content\/)?campaign\.yaml/, '“$1” in Settings'],
  [/Run "npx questcrier words" for the whole list\./, 'Look for it in the list.'],
];

/** A message with pages named by their titles, since the desk shows no files. */
export function withTitles(message: string, pages: { file: string; title: string }[] = []): string {
  return message.replace(/content\/.+?\.mdx?\b/g, (named) => {
    const page = pages.find(({ file }) => file === named);
    return page ? `“${page.title}”` : named;
  });
}

/** What to do about a problem, for a GM at the desk. */
export function adviceOn({ fix }: { fix: string }): string {
  return rewordings.reduce((words, [written, said]) => words.replace(written, said), fix);
}
