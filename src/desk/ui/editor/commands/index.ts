import { startCompletion } from '@codemirror/autocomplete';
import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import { calculatorCommands } from '../../calculator/open.tsx';
import type { Command, Editor } from '../handle.ts';
import { editTable } from '../table/edit-table.tsx';
import { apply } from './apply.ts';
import { quote, toggleEmphasis, toggleLines } from './formatting.ts';
import { comment, reveal, secretAt, startOrLeaveSecret } from './hiding.ts';
import { blockPlace, insertBlock, placeBlock } from './placing.ts';
import { addDice, addRollTable } from './dice.ts';
import { keepForReaders } from './for-readers.tsx';
import { hideUntil } from './hide-until.ts';
import { linkToPage, linkToSite } from './links.ts';
import { choosePictures } from './pictures.ts';
import { chooseWordFile } from './word-file.ts';

const editing =
  (edit: (state: EditorState) => TransactionSpec): Command['run'] =>
  (editor) =>
    apply(editor, edit);

/** Adds a block with a gap for a name, and offers the names. */
const naming =
  (before: string, after: string): Command['run'] =>
  (editor) => {
    apply(editor, (state) => insertBlock(state, before + after, before.length));
    startCompletion(editor.view);
  };

/** Empty fields are not printed, so those that the game lacks may stay. */
const statblock =
  '```statblock\nname: \ndescription: \nhp: \narmour: \nspeed: \nactions:\n  - name: \n    desc: \n```';

const infobox = '> [!infobox]\n> **Status:** \n> **Home:** ';

const inGroup = (group: string, commands: Omit<Command, 'group'>[]): Command[] =>
  commands.map((command) => ({ ...command, group }));

// prettier-ignore
export const commands: Command[] = [
  ...inGroup('Text', [
    { title: 'Heading', button: 'Heading', key: 'Mod-Alt-2', keywords: 'section title', run: editing((state) => toggleLines(state, '## ')) },
    { title: 'Subheading', key: 'Mod-Alt-3', run: editing((state) => toggleLines(state, '### ')) },
    { title: 'Bold', button: 'B', key: 'Mod-b', run: editing((state) => toggleEmphasis(state, '**', /^StrongEmphasis$/)) },
    { title: 'Italic', button: 'I', key: 'Mod-i', run: editing((state) => toggleEmphasis(state, '*', /^Emphasis$/)) },
    { title: 'Strike through', run: editing((state) => toggleEmphasis(state, '~~', /^Strikethrough$/)) },
    { title: 'Highlight', keywords: 'mark', run: editing((state) => toggleEmphasis(state, '==', /^Highlight$/)) },
    { title: 'Footnote', run: editing(({ selection: { main } }) => ({ changes: { from: main.to, insert: '^[]' }, selection: { anchor: main.to + 2 } })) },
    { title: 'List', button: 'List', key: 'Mod-Shift-8', keywords: 'bullets', run: editing((state) => toggleLines(state, '- ')) },
    { title: 'Numbered list', key: 'Mod-Shift-7', run: editing((state) => toggleLines(state, '1. ')) },
    { title: 'Quotation', keywords: 'quote', run: editing((state) => quote(state)) },
    { title: 'Link to a page', button: 'Link', key: 'Mod-k', run: linkToPage },
    { title: 'Link to another site', keywords: 'web address', run: linkToSite },
  ]),
  ...inGroup('Not for everyone', [
    { title: 'Secret', button: 'Secret', key: 'Mod-.', keywords: 'hide gm', run: editing(startOrLeaveSecret) },
    { title: 'Secret until an issue', keywords: 'reveal later', run: hideUntil },
    { title: 'Secret for some readers', button: 'For…', keywords: 'for player only whisper', run: keepForReaders },
    { title: 'Stop hiding this', keywords: 'reveal', applies: ({ view }) => !!secretAt(view.state), run: editing((state) => reveal(state, secretAt(state)!)) },
    { title: 'Note to self', keywords: 'comment', run: editing(comment) },
  ]),
  ...inGroup('Insert', [
    { title: 'Picture', button: 'Picture', keywords: 'image photo map', run: choosePictures },
    { title: 'Table', button: 'Table', keywords: 'spreadsheet', run: (editor) => editTable(editor) },
    { title: 'Text of a Word file', keywords: 'docx document import', run: chooseWordFile },
    { title: 'Dice', keywords: 'roll', run: addDice },
    { title: 'Table that rolls', keywords: 'random dice encounter', run: addRollTable },
    { title: 'Ruling', run: editing((state) => quote(state, 'ruling')) },
    { title: 'Note box', keywords: 'callout', run: editing((state) => quote(state, 'note')) },
    { title: 'Example box', keywords: 'callout', run: editing((state) => quote(state, 'example')) },
    { title: 'Letter', keywords: 'handout', run: editing((state) => quote(state, 'letter')) },
    { title: 'Newspaper clipping', keywords: 'handout', run: editing((state) => quote(state, 'clipping')) },
    { title: 'Telegram', keywords: 'handout', run: editing((state) => quote(state, 'telegram')) },
    { title: 'Stat block', keywords: 'statblock monster creature npc', run: editing((state) => insertBlock(state, statblock, statblock.indexOf(': ') + 2)) },
    { title: 'Infobox', keywords: 'facts sidebar', run: editing((state) => insertBlock(state, infobox, infobox.indexOf(':**') + 4)) },
    { title: 'Byline', keywords: 'author', run: editing((state) => insertBlock(state, '<Byline></Byline>', 8)) },
    { title: 'Dividing line', keywords: 'divider', run: editing((state) => insertBlock(state, '***')) },
    { title: 'Embed a page', run: naming('![[', ']]') },
    { title: 'Embed a rule', run: naming('<Rule id="', '" />') },
    { title: 'Embed a calculator', run: naming('<Calculator name="', '" />') },
  ]),
  ...inGroup('Edit', [
    { title: 'Undo', run: ({ view }) => undo(view) },
    { title: 'Redo', run: ({ view }) => redo(view) },
    { title: 'Find and replace', key: 'Mod-f', run: ({ view }) => openSearchPanel(view) },
  ]),
  ...calculatorCommands,
];

/** The commands to offer now, with one for each of the campaign's components and departments. */
export function commandsFor(editor: Editor): Command[] {
  const departments = (editor.page.kind === 'issue' ? editor.departments : []).map((title) => ({
    title,
    group: 'Departments',
    keywords: 'department',
    run: editing((state) => placeBlock(state, blockPlace(state), `## ${title}`)),
  }));
  const components = editor.components.map(({ name, takes = [], holdsText }) => {
    const start = `<${name}${takes.map((key) => ` ${key}=""`).join('')}`;
    const text = holdsText ? `${start}>\n\n\n\n</${name}>` : `${start} />`;
    const cursor = takes.length > 0 ? start.indexOf('"') + 1 : start.length + 3;
    return {
      title: name,
      group: 'Insert',
      keywords: 'component',
      run: editing((state) => insertBlock(state, text, cursor)),
    };
  });
  return [...commands.filter(({ applies }) => applies?.(editor) ?? true), ...components, ...departments];
}

/** A shortcut as this keyboard shows it. */
export function keyLabel(key: string): string {
  const isApple = /Mac|iPad/.test(navigator.userAgent);
  const names: Record<string, string> = isApple ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' };
  return key
    .split('-')
    .map((part) => names[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(isApple ? '' : '+');
}
