import { notionId } from '../../names.ts';
import { takeBodyField } from './front-matter.ts';
import type { Rewriter } from './rewriter.ts';

/** A page's title, and under it a line for each of its properties. */
const head = /^(\s*# .*\n\n)((?:[^\s:#>*-][^:\n]{0,40}: .*(?:\n|$))+)(?=\n|$)/;
/** A property that leads to another page, as in `Odo (Odo%20….md)`. */
const relation = /(?<=: |, )([^,:()[\]]{1,200}) \((\S{1,1000}\.md|https:\/\/www\.notion\.so\/\S{1,500})\)/g;

/** Reads the properties and asides of a page that Notion exported. */
export const rewriteNotion: Rewriter = (typed, manuscript) => {
  // The picture that opens an aside is its icon.
  const text = typed.replace(
    /^([ \t]{0,40})<aside>\s*(?:<img [^<>]{0,500}width="40px"[^<>]{0,20}>|\p{Extended_Pictographic}\uFE0F?(?=\n))?\s*/gmu,
    '$1<aside>\n\n$1',
  );
  if (!notionId.test(manuscript.source.name)) return text;
  return text.replace(head, (_, title: string, properties: string) => {
    const lines = properties.split('\n').filter((line) => {
      const [name = '', ...value] = line.split(': ');
      return !takeBodyField(name, value.join(': '), manuscript);
    });
    return title + lines.join('\n').replace(relation, '[$1]($2)');
  });
};
