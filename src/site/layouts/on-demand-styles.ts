const files = import.meta.glob<string>('../styles/on-demand/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

const sheets = Object.entries(files).map(([path, css]) => ({
  names: /([\w+-]+)\.css$/.exec(path)![1]!.split('+'),
  css,
}));
const tagOrClass = new RegExp(`(?:<| class=")(${sheets.flatMap(({ names }) => names).join('|')})[ ">]`, 'g');

/** Each sheet of `styles/on-demand/` that is named after the tag or first class of some element in `html`. */
export function onDemandStyles(html: string): string {
  const used = new Set(Array.from(html.matchAll(tagOrClass), ([, name]) => name));
  return sheets.map(({ names, css }) => (names.some((name) => used.has(name)) ? css : '')).join('');
}
