import {
  autocompletion,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { ListedPage } from '../../../../authoring/list-pages.ts';
import { kinds } from '../../../../base/kinds.ts';
import { slug } from '../../../../base/slug.ts';
import { isKeptBack } from '../../../../edition/withheld.ts';
import { api, json } from '../../api.ts';
import { commandsFor, keyLabel } from '../commands/index.ts';
import type { Editor } from '../handle.ts';
import { isInCode } from './syntax.ts';

/** Writes a name, closes its link or tag if that is still open, and puts the cursor after it. */
function closing(name: string, rest: RegExp, end: string): Completion['apply'] {
  return (view, completion, from, to) => {
    const [closed = '', old = ''] = rest.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to)) ?? [];
    const insert = name + (closed ? closed.slice(old.length) : end);
    view.dispatch({
      changes: { from, to: to + closed.length, insert },
      selection: { anchor: from + insert.length },
      annotations: pickedCompletion.of(completion),
    });
  };
}

const inLink = (name: string): Completion['apply'] => closing(name, /^([^[\]|#]*)[^[\]]*\]\]/, ']]');
const inTag = (name: string): Completion['apply'] => closing(name, /^([^"<>]*)"[^<>]*>/, '" />');

/** Each page with what a link should call it: its title, unless that could mean another page too. */
function linkNames(pages: ListedPage[]): Map<ListedPage, string> {
  const originals = pages.filter(({ revises }) => !revises);
  const claims = new Map<string, number>();
  for (const { id, title, aliases } of originals)
    for (const name of new Set([id, title, ...aliases].map(slug)))
      claims.set(name, (claims.get(name) ?? 0) + 1);
  return new Map(
    originals.map((page) => {
      const isPlain = claims.get(slug(page.title)) === 1 && !/[[\]|#^/<>]/.test(page.title);
      return [page, isPlain ? page.title : `${kinds[page.kind].folder}/${page.id}`];
    }),
  );
}

function pages(editor: Editor, context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\[\[[^[\]|#]*/);
  if (!typed) return null;
  const options = [...linkNames(editor.pages)].flatMap(([{ title, aliases, kind, withheld }, name]) => {
    const detail =
      kinds[kind].label + (withheld ? `, ${isKeptBack(withheld) ? 'hidden from players' : withheld}` : '');
    return [
      { label: title, detail, apply: inLink(name) },
      ...aliases.map((alias) => ({
        label: alias,
        detail: title,
        boost: -1,
        apply: inLink(`${name}|${alias}`),
      })),
    ];
  });
  return { from: typed.from + 2, options, validFor: /^[^[\]|#]*$/ };
}

async function headings(editor: Editor, context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(/\[\[[^[\]|#]*#[^[\]|#]*/);
  if (!typed) return null;
  const name = typed.text.slice(2, typed.text.indexOf('#'));
  const page = name
    ? editor.pages.find(
        ({ id, kind, title, aliases, revises }) =>
          !revises && [id, `${kinds[kind].folder}/${id}`, title, ...aliases].map(slug).includes(slug(name)),
      )
    : editor.page;
  const found = page ? (await json(api.pages.headings.$get({ query: { file: page.file } }))).headings : [];
  const options = found.map(({ text: label }, index) => ({
    label,
    boost: -Math.min(index, 99),
    apply: inLink(label.replace(/[[\]|#]/g, '')),
  }));
  return { from: typed.from + name.length + 3, options, validFor: /^[^[\]|#]*$/ };
}

async function tagNames(editor: Editor, context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(/<(?:Rule id|Calculator name)="[^"]*/);
  if (!typed) return null;
  const rules = editor.pages.filter(({ kind, revises }) => kind === 'rule' && !revises);
  const options = typed.text.startsWith('<Rule')
    ? rules.map(({ id, title }) => ({ label: title, apply: inTag(id) }))
    : Object.entries(await json(api.names.calculators.$get()).catch(() => ({}))).map(([name, label]) => ({
        label,
        apply: inTag(name),
      }));
  return { from: typed.from + typed.text.indexOf('"') + 1, options, validFor: /^[^"]*$/ };
}

/** The `/` menu. A slash within a word, or with a space or digit after it, is only a slash. */
function menu(editor: Editor, context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/(?<=^|\s)\/(?:\p{L}[\p{L} ]{0,30})?/u);
  if (!typed || isInCode(context.state)) return null;
  const words = slug(typed.text).split('-');
  const has = (text: string): boolean => words.every((word) => `-${slug(text)}`.includes(`-${word}`));
  const options = commandsFor(editor)
    .filter(({ group, title, keywords }) => group !== 'Edit' && has(`${title} ${keywords ?? ''}`))
    .sort((a, b) => Number(has(b.title)) - Number(has(a.title)))
    .map(({ title, group, key, run }): Completion => ({
      label: title,
      detail: key ? keyLabel(key) : group === 'Departments' ? 'Department' : undefined,
      apply(view, completion, from, to) {
        view.dispatch({ changes: { from, to }, annotations: pickedCompletion.of(completion) });
        run(editor);
      },
    }));
  return { from: typed.from, options, filter: false };
}

export function completion(editor: Editor): Extension {
  return autocompletion({
    override: [menu, pages, headings, tagNames].map((source) => (context) => source(editor, context)),
    icons: false,
    activateOnTypingDelay: 20,
    interactionDelay: 0,
    maxRenderedOptions: 60,
  });
}
