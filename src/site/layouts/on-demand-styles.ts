const files = import.meta.glob<string>('../styles/on-demand/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

const sheets = new Map(Object.entries(files).map(([path, css]) => [/([\w-]+)\.css$/.exec(path)![1]!, css]));
const tagOrClass = new RegExp(`(?:<| class=")(${[...sheets.keys()].join('|')})[ ">]`, 'g');

/** Each sheet of `styles/on-demand/` that is named after the tag or first class of some element in `html`. */
export function onDemandStyles(html: string): string {
  const used = new Set(Array.from(html.matchAll(tagOrClass), ([, name]) => name));
  return Array.from(sheets, ([name, css]) => (used.has(name) ? css : '')).join('');
}
