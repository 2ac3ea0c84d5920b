import type { JSX } from 'preact';
import { calculatorRegions } from '../../../authoring/forms/calculator-regions.ts';
import type { Command, Editor } from '../editor/handle.ts';
import { CalculatorDialog } from './CalculatorDialog.tsx';

/** The calculator that the cursor is in, or else the last one above it, or else the first. */
function nearest(editor: Editor): number {
  const { text } = editor.document;
  const line = text.slice(0, editor.cursor()).split('\n').length;
  return Math.max(
    calculatorRegions(text).findLastIndex(({ start }) => start <= line),
    0,
  );
}

export function editCalculator(editor: Editor, onClose?: () => void): void {
  const index = nearest(editor);
  editor.showDialog((close) => (
    <CalculatorDialog document={editor.document} index={index} onClose={() => (close(), onClose?.())} />
  ));
}

/** One that is closed untouched is taken out again. */
function add(editor: Editor): void {
  const { document, page } = editor;
  const before = document.text;
  const count = calculatorRegions(before).length;
  const name = count > 0 ? `name: ${page.revises ?? page.id}-${count + 1}\n` : '';
  editor.insertBlock(`\`\`\`calculator\n${name}inputs:\nvalues:\n  result:\n\`\`\``);
  const untouched = document.text;
  editCalculator(editor, () => document.text === untouched && document.edit(before));
}

const isRule = ({ page }: Editor): boolean => page.kind === 'rule';
const hasOne = ({ document }: Editor): boolean => calculatorRegions(document.text).length > 0;

export const calculatorCommands: Command[] = [
  {
    title: 'New calculator',
    group: 'Calculators',
    keywords: 'formula recipe dice pool',
    applies: isRule,
    run: add,
  },
  {
    title: 'Edit the calculator',
    group: 'Calculators',
    applies: (editor) => isRule(editor) && hasOne(editor),
    run: (editor) => editCalculator(editor),
  },
];

export function CalculatorButton({ editor }: { editor: Editor }): JSX.Element | null {
  if (!isRule(editor)) return null;
  function open(): void {
    if (hasOne(editor)) return editCalculator(editor);
    editor.view.dispatch({ selection: { anchor: editor.view.state.doc.length } });
    add(editor);
  }
  return (
    <button class="quiet" onClick={open}>
      Calculator
    </button>
  );
}
