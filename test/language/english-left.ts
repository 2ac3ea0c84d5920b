import { fromHtml } from 'hast-util-from-html';
import { visit } from 'unist-util-visit';
import { parseAst } from 'vite';
import { Visitor } from 'rolldown/utils';
import { monthsIn } from '../../src/language/dates.ts';
import { translations } from '../../src/language/translator.ts';

const spoken = ['ariaLabel', 'title', 'placeholder', 'alt', 'dataScriptless', 'dataStart', 'dataEnd'];

function textsOfPage(html: string): string[] {
  const texts: string[] = [];
  visit(fromHtml(html), (node) => {
    if (node.type === 'text') texts.push(node.value);
    if (node.type !== 'element') return undefined;
    const { tagName, properties, children } = node;
    const names = properties.name === 'description' ? ['content'] : spoken;
    texts.push(...names.flatMap((name) => String(properties[name] ?? '')));
    const code = children[0]?.type === 'text' ? children[0].value : '';
    if (tagName === 'style')
      texts.push(...[...code.matchAll(/content:"([^"]+)"/g)].map(([, words]) => words));
    if (tagName === 'script') texts.push(...textsOfScript(code));
    return ['script', 'style', 'code'].includes(tagName) ? 'skip' : undefined;
  });
  return texts;
}

/** The strings that read as a sentence, except those of faults that only a console shows. */
function textsOfScript(code: string): string[] {
  const texts: string[] = [];
  const note = (text: unknown, start: number) => {
    if (
      /^[A-Z][a-z]+ [a-z]+/.test(String(text)) &&
      !/(Error|Exception|error|warn)\(.?$/.test(code.slice(Math.max(0, start - 12), start))
    )
      texts.push(String(text));
  };
  new Visitor({
    Literal: ({ value, start }) => note(value, start),
    TemplateElement: ({ value, start }) => note(value.cooked, start),
  }).visit(parseAst(code));
  return texts;
}

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const pairsIn = (words: string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/**
 * What a site's pages and scripts say that comes neither from the GM's `content` nor from the translation: a whole
 * English wording, a word, or two words in a row.
 */
export function englishLeft(files: Map<string, string>, content: string, lang: string): string[] {
  const translation = translations[lang];
  const translated = new Set(
    wordsIn([...Object.values(translation), ...monthsIn(lang)].join(' ').replace(/\{\w+\}/g, '')),
  );
  const written = wordsIn(content + content.replace(/\[\[[^|\]]*\|/g, ''));
  const theirs = new Set([...written, ...pairsIn(written)]);
  const cells = new Set(content.toLowerCase().split(/ *[\n|:#*,[\]{}"]+ */));
  const texts = [...files].flatMap(([name, text]) =>
    name.endsWith('.html') ? textsOfPage(text) : /^(_astro.*|sw)\.js$/.test(name) ? textsOfScript(text) : [],
  );
  return [...new Set(texts.map((text) => text.trim()))].filter((text) => {
    const isWording =
      Object.hasOwn(translation, text) && !Object.values(translation).includes(text) && /^\p{Lu}/u.test(text);
    const runs = text.split(/[·:;()|×÷+−=<>≤≥\d]| [eoy] /).map(wordsIn);
    const isOurs = (words: string) =>
      !theirs.has(words) && !words.split(' ').some((word) => translated.has(word));
    return (
      (isWording && !cells.has(text.toLowerCase())) ||
      runs.some((run) => [...run, ...pairsIn(run)].some(isOurs))
    );
  });
}
