import { startCompletion } from '@codemirror/autocomplete';
import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import { faultInSum } from '../../../../campaign/calculator/dice-faults.ts';
import { readDice } from '../../../../formula/dice-notation.ts';
import { isAwaited } from '../../../../edition/withheld.ts';
import { nameOfIssue } from '../../forms/choices.ts';
import { moreCommands } from '../additions.ts';
import type { Command, Editor } from '../handle.ts';
import { editTable } from '../table/edit-table.tsx';
import { apply } from './apply.ts';
import { ask } from './ask.tsx';
import * as edits from './edits.ts';
import { keepForReaders } from './for-readers.tsx';
import { choosePictures } from './pictures.tsx';
import { addRollTable } from './roll-table.ts';

const editing =
  (edit: (state: EditorState) => TransactionSpec): Command['run'] =>
  (editor) =>
    apply(editor, edit);

const selected = ({ view: { state } }: Editor): string =>
  state.sliceDoc(state.selection.main.from, state.selection.main.to);

async function hideUntil(editor: Editor): Promise<void> {
  const issues = editor.pages.filter(({ kind }) => kind === 'issue');
  const coming = issues.filter(({ withheld }) => isAwaited(withheld));
  const last = issues.reduce((most, { id }) => Math.max(most, Math.floor(Number(id)) || 0), 0);
  const until = await ask(editor, {
    title: 'Secret until an issue',
    label: 'Players see it when you publish',
    button: 'Hide it until then',
    choices: [
      ...coming
        .filter(({ file }) => file !== editor.page.file)
        .map((page): [string, string] => [page.id, nameOfIssue(page)]),
      ...[1, 2, 3, 4, 5].map((step): [string, string] => [
        `${last + step}`,
        `Issue ${last + step} (not yet written)`,
      ]),
    ],
  });
  if (until) apply(editor, (state) => edits.hide(state, state.selection.main, { until }));
}

async function linkToSite(editor: Editor): Promise<void> {
  const whole = (typed: string): string =>
    /^(https?:\/\/|mailto:)/i.test(typed) ? typed : `https://${typed}`;
  const typed = await ask(editor, {
    title: 'Link to another site',
    label: 'Address',
    button: 'Add the link',
    check: (answer) =>
      answer.includes('.') && URL.canParse(whole(answer))
        ? undefined
        : 'Give an address such as example.org/maps.',
  });
  if (typed)
    apply(editor, (state) => state.replaceSelection(edits.linkText(selected(editor) || typed, whole(typed))));
}

/** Starts a wikilink, and offers the pages. Selected words become the link's own. */
function linkToPage(editor: Editor): void {
  const words = selected(editor);
  apply(editor, ({ selection: { main } }) => {
    const isOwn = /^[^[\]\n]+$/.test(words);
    const from = isOwn ? main.from : main.to;
    return {
      changes: { from, to: main.to, insert: isOwn ? `[[|${words}]]` : '[[]]' },
      selection: { anchor: from + 2 },
    };
  });
  startCompletion(editor.view);
}

/** Adds a block with a gap for a name, and offers the names. */
const naming =
  (before: string, after: string): Command['run'] =>
  (editor) => {
    apply(editor, (state) => edits.insertBlock(state, before + after, before.length));
    startCompletion(editor.view);
  };

async function addDice(editor: Editor): Promise<void> {
  const dice = await ask(editor, {
    title: 'Dice',
    label: 'Which dice?',
    hint: 'Such as 2d6+1, 4d6dl1, 4dF or 5d10cs>=8. Players tap them to roll. You can also just type them in the text.',
    button: 'Add the dice',
    check: (answer) => {
      const fault = faultInSum(answer);
      if (fault) return `${fault.message} ${fault.fix}`;
      return readDice(answer) ? undefined : 'Write the dice as in 2d6+1, d20 or 4d6kh3.';
    },
  });
  if (dice) apply(editor, (state) => state.replaceSelection(asProse(dice)));
}

/** Dice as a sentence must have them: `dF` needs its count, and a last `!` brackets. */
function asProse(dice: string): string {
  const text = dice
    .replace(/\s/g, '')
    .replace(/(?<!\d)df/gi, '1$&')
    .replaceAll('*', '×');
  return text.endsWith('!') ? `(${text})` : text;
}

/** Empty fields are not printed, so those that the game lacks may stay. */
const statblock =
  '```statblock\nname: \ndescription: \nhp: \narmour: \nspeed: \nactions:\n  - name: \n    desc: \n```';

const infobox = '> [!infobox]\n> **Status:** \n> **Home:** ';

const inGroup = (group: string, commands: Omit<Command, 'group'>[]): Command[] =>
  commands.map((command) => ({ ...command, group }));

// prettier-ignore
const own: Command[] = [
  ...inGroup('Text', [
    { title: 'Heading', button: 'Heading', key: 'Mod-Alt-2', keywords: 'section title', run: editing((state) => edits.toggleLines(state, '## ')) },
    { title: 'Subheading', key: 'Mod-Alt-3', run: editing((state) => edits.toggleLines(state, '### ')) },
    { title: 'Bold', button: 'B', key: 'Mod-b', run: editing((state) => edits.toggleEmphasis(state, '**', /^StrongEmphasis$/)) },
    { title: 'Italic', button: 'I', key: 'Mod-i', run: editing((state) => edits.toggleEmphasis(state, '*', /^Emphasis$/)) },
    { title: 'Strike through', run: editing((state) => edits.toggleEmphasis(state, '~~', /^Strikethrough$/)) },
    { title: 'Highlight', keywords: 'mark', run: editing((state) => edits.toggleEmphasis(state, '==', /^Highlight$/)) },
    { title: 'Footnote', run: editing(({ selection: { main } }) => ({ changes: { from: main.to, insert: '^[]' }, selection: { anchor: main.to + 2 } })) },
    { title: 'List', button: 'List', key: 'Mod-Shift-8', keywords: 'bullets', run: editing((state) => edits.toggleLines(state, '- ')) },
    { title: 'Numbered list', key: 'Mod-Shift-7', run: editing((state) => edits.toggleLines(state, '1. ')) },
    { title: 'Quotation', keywords: 'quote', run: editing((state) => edits.quote(state)) },
    { title: 'Link to a page', button: 'Link', key: 'Mod-k', run: linkToPage },
    { title: 'Link to another site', keywords: 'web address', run: linkToSite },
  ]),
  ...inGroup('Not for everyone', [
    { title: 'Secret', button: 'Secret', key: 'Mod-.', keywords: 'hide gm', run: editing(edits.startOrLeaveSecret) },
    { title: 'Secret until an issue', keywords: 'reveal later', run: hideUntil },
    { title: 'Secret for some readers', button: 'For…', keywords: 'for player only whisper', run: keepForReaders },
    { title: 'Stop hiding this', keywords: 'reveal', applies: ({ view }) => !!edits.secretAt(view.state), run: editing((state) => edits.reveal(state, edits.secretAt(state)!)) },
    { title: 'Note to self', keywords: 'comment', run: editing(edits.comment) },
  ]),
  ...inGroup('Insert', [
    { title: 'Picture', button: 'Picture', keywords: 'image photo map', run: choosePictures },
    { title: 'Table', button: 'Table', keywords: 'spreadsheet', run: (editor) => editTable(editor) },
    { title: 'Dice', keywords: 'roll', run: addDice },
    { title: 'Table that rolls', keywords: 'random dice encounter', run: addRollTable },
    { title: 'Ruling', run: editing((state) => edits.quote(state, 'ruling')) },
    { title: 'Note box', keywords: 'callout', run: editing((state) => edits.quote(state, 'note')) },
    { title: 'Example box', keywords: 'callout', run: editing((state) => edits.quote(state, 'example')) },
    { title: 'Letter', keywords: 'handout', run: editing((state) => edits.quote(state, 'letter')) },
    { title: 'Newspaper clipping', keywords: 'handout', run: editing((state) => edits.quote(state, 'clipping')) },
    { title: 'Telegram', keywords: 'handout', run: editing((state) => edits.quote(state, 'telegram')) },
    { title: 'Stat block', keywords: 'statblock monster creature npc', run: editing((state) => edits.insertBlock(state, statblock, statblock.indexOf(': ') + 2)) },
    { title: 'Infobox', keywords: 'facts sidebar', run: editing((state) => edits.insertBlock(state, infobox, infobox.indexOf(':**') + 4)) },
    { title: 'Byline', keywords: 'author', run: editing((state) => edits.insertBlock(state, '<Byline></Byline>', 8)) },
    { title: 'Dividing line', keywords: 'divider', run: editing((state) => edits.insertBlock(state, '***')) },
    { title: 'Embed a page', run: naming('![[', ']]') },
    { title: 'Embed a rule', run: naming('<Rule id="', '" />') },
    { title: 'Embed a calculator', run: naming('<Calculator name="', '" />') },
  ]),
  ...inGroup('Edit', [
    { title: 'Undo', run: ({ view }) => undo(view) },
    { title: 'Redo', run: ({ view }) => redo(view) },
    { title: 'Find and replace', key: 'Mod-f', run: ({ view }) => openSearchPanel(view) },
  ]),
];

export const commands: Command[] = [...own, ...moreCommands];

/** The commands to offer now, with one for each of the campaign's components and departments. */
export function commandsFor(editor: Editor): Command[] {
  const departments = (editor.page.kind === 'issue' ? editor.departments : []).map((title) => ({
    title,
    group: 'Departments',
    keywords: 'department',
    run: editing((state) => edits.placeBlock(state, edits.blockPlace(state), `## ${title}`)),
  }));
  const components = editor.components.map(({ name, takes = [], holdsText }) => {
    const start = `<${name}${takes.map((key) => ` ${key}=""`).join('')}`;
    const text = holdsText ? `${start}>\n\n\n\n</${name}>` : `${start} />`;
    const cursor = takes.length > 0 ? start.indexOf('"') + 1 : start.length + 3;
    return {
      title: name,
      group: 'Insert',
      keywords: 'component',
      run: editing((state) => edits.insertBlock(state, text, cursor)),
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
