/** The checker speaks of a file's text. These say the same of the desk's forms. */
const rewordings: [RegExp, string][] = [
  [/ ?If you renamed its file, add "formerly: .*?" to it\./, ''],
  [/^Give the issue's id, which is its file name without the ending\./, 'Choose one of your issues.'],
  [/^Add "issue: …"\./, 'Choose one in Details, under “Goes out with”.'],
  [/^To hide it, add "secret: yes".*/, 'Open the page, and choose whether to hide or publish it.'],
  [/^To hide it, .*<\/Public> around ".*"\.$/, 'Open the page, and choose whether to hide or publish it.'],
];

/** What to do about a problem, for a GM at the desk. */
export function adviceOn({ fix }: { fix: string }): string {
  return rewordings.reduce((words, [written, said]) => words.replace(written, said), fix);
}
