import type { ComponentType } from 'preact';
import { HistoryButton } from '../saving/History.tsx';
import type { Command, Editor, Panel } from './handle.ts';

/** The panels that follow Preview. */
export const panels: Panel[] = [];

/** Controls in the bar above the page, for what is done to it as a whole. */
export const pageActions: ComponentType<{ editor: Editor }>[] = [HistoryButton];

/** Menu entries, after the editor's own. */
export const moreCommands: Command[] = [];
