const named: Record<string, string> = {
  nbsp: ' ',
  ensp: ' ',
  emsp: ' ',
  thinsp: ' ',
  shy: '',
  apos: '’',
  rsquo: '’',
  ndash: '–',
  mdash: '—',
};

/** Text with the HTML entities that a label may hold, such as `&rsquo;`, as characters. Letters lose their accents. */
export function withoutEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(#\d{1,5}|#x[\da-f]{1,4}|[a-z]{3,6});/gi, (entity, name: string) => {
    if (name.startsWith('#')) return String.fromCodePoint(Number(`0${name.slice(1)}`));
    if (Object.hasOwn(named, name)) return named[name]!;
    return /^.(?:uml|acute|grave|circ|tilde|cedil)$/.test(name) ? name[0]! : entity;
  });
}
