import type { ComponentType } from 'preact';
import { PageActions } from '../actions/PageActions.tsx';
import { CalculatorButton, calculatorCommands } from '../calculator/open.tsx';
import { FieldsPanel } from '../forms/FieldsPanel.tsx';
import { HistoryButton } from '../saving/History.tsx';
import { SendLink } from '../send/SendLink.tsx';
import type { Command, Editor, Panel } from './handle.ts';

/** The panels that follow Preview. */
export const panels: Panel[] = [{ title: 'Details', View: FieldsPanel }];

/** Controls in the bar above the page, for what is done to it as a whole. */
export const pageActions: ComponentType<{ editor: Editor }>[] = [
  CalculatorButton,
  PageActions,
  HistoryButton,
  SendLink,
];

/** Menu entries, after the editor's own. */
export const moreCommands: Command[] = [...calculatorCommands];
