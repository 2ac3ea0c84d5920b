import type { ESTree, Plugin } from 'vite';
import { Visitor } from 'rolldown/utils';
import { translator, wordsOf, type LanguageSettings } from '../language/translator.ts';
import { formsOf, pluralCategories } from '../language/wording.ts';

/**
 * Replaces each use of `language/browser.ts`'s `t` in the browser's code with its result. So a script holds only its
 * own words, in one language, and nothing with which to look them up.
 */
export function inlineWords(settings: () => LanguageSettings): Plugin {
  return {
    name: 'questcrier:inline-words',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { code: /language\/browser\.ts["']/ },
      handler(code) {
        return { code: withWordsInline(code, this.parse(code, { lang: 'ts' }), settings()), map: null };
      },
    },
  };
}

const isT = (node: ESTree.Node): boolean => node.type === 'Identifier' && node.name === 't';

function memberOfT(node: ESTree.Node): string | undefined {
  if (node.type !== 'MemberExpression' || !isT(node.object)) return undefined;
  return node.property.type === 'Identifier' ? node.property.name : undefined;
}

export function withWordsInline(code: string, program: ESTree.Program, settings: LanguageSettings): string {
  const words = wordsOf(settings);
  const { locale, decimal, group } = translator(settings);
  const constants = new Map(Object.entries({ locale, decimal, group }));
  // Inner uses are met first, and an outer one takes their place.
  const edits: { start: number; end: number; text: string }[] = [];

  function edited({ start, end }: { start: number; end: number }): string {
    let text = '';
    let from = start;
    for (const edit of edits.filter((each) => each.start >= start && each.end <= end)) {
      text += code.slice(from, edit.start) + edit.text;
      from = edit.end;
    }
    return text + code.slice(from, end);
  }

  function replace({ start, end }: ESTree.Node, text: string): void {
    while ((edits.at(-1)?.start ?? -1) >= start) edits.pop();
    edits.push({ start, end, text: `(${text})` });
  }

  function replaceCall(call: ESTree.CallExpression): void {
    const inParts = memberOfT(call.callee) === 'parts';
    if (!inParts && !isT(call.callee)) return;
    const [wording, given] = call.arguments;
    if (wording?.type !== 'Literal' || (given && given.type !== 'ObjectExpression'))
      throw new Error(`In the browser, t takes a string and an object as literals: ${edited(call)}`);
    const values = new Map<string, string>();
    for (const each of given?.properties ?? [])
      if (each.type === 'Property') values.set(edited(each.key), `(${edited(each.value)})`);

    const { forms, language } = formsOf(String(wording.value), words, locale);
    const filled = forms.map((form) => (inParts ? listOf : templateOf)(form, values));
    replace(call, choiceOf(filled, language, values.get('count')));
  }

  new Visitor({
    // Left in, it would draw what it imports into the chunk of whichever script the bundler meets first.
    ImportDeclaration: ({ source, start, end }) =>
      source.value.endsWith('language/browser.ts') && edits.push({ start, end, text: '' }),
    'CallExpression:exit': replaceCall,
    'MemberExpression:exit': (node) => {
      const value = constants.get(memberOfT(node) ?? '');
      if (value) replace(node, JSON.stringify(value));
    },
  }).visit(program);
  return edited({ start: 0, end: code.length });
}

function templateOf(pieces: string[], values: Map<string, string>): string {
  const escape = (text: string): string => JSON.stringify(text).slice(1, -1).replace(/[`$]/g, '\\$&');
  return `\`${pieces.map((piece, index) => (index % 2 ? `\${${values.get(piece)}}` : escape(piece))).join('')}\``;
}

function listOf(pieces: string[], values: Map<string, string>): string {
  const items = pieces.map((piece, index) =>
    index % 2 ? values.get(piece) : piece && JSON.stringify(piece),
  );
  return `[${items.filter(Boolean).join()}]`;
}

function choiceOf(given: string[], locale: string, count?: string): string {
  if (given.length === 1) return given[0]!;
  const categories = pluralCategories(locale);
  const forms = given.slice(0, categories.length);
  const last = forms.at(-1)!;
  if (locale === 'en') return `${count} == 1 ? ${forms[0]} : ${last}`;
  const cases = forms.slice(0, -1).map((form, index) => `${categories[index]}: ${form}`);
  return `{ ${cases.join()} }[new Intl.PluralRules(${JSON.stringify(locale)}).select(${count})] ?? ${last}`;
}
