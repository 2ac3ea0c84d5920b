/** Obsidian's kinds of callout, and our two, by the wording of the title that each has unless the GM gives one. */
// prettier-ignore
export const calloutTitles = new Map([
  'Note', 'Abstract', 'Summary', 'Tldr', 'Info', 'Todo', 'Tip', 'Hint', 'Important', 'Success',
  'Check', 'Done', 'Question', 'Help', 'Faq', 'Warning', 'Caution', 'Attention', 'Failure', 'Fail',
  'Missing', 'Danger', 'Error', 'Bug', 'Example', 'Quote', 'Cite', 'Ruling', 'Editor',
].map((title) => [title.toLowerCase(), title]));
