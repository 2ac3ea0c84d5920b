import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import type { ListedPage } from '../../../authoring/list-pages.ts';
import type { Component } from '../../../campaign/dialect/component.ts';
import type { PageDocument } from '../saving/document.ts';

/** The open page, as the writing screen gives it to panels, actions and commands. */
export interface Editor {
  readonly page: ListedPage;
  readonly pages: ListedPage[];
  /** The titles of the campaign's departments. */
  readonly departments: string[];
  readonly readers: string[];
  readonly components: Component[];
  /** The whole file. Change it with `document.edit(text)`, and the screen follows. `useText` follows it too. */
  readonly document: PageDocument;
  /** CodeMirror, which holds what is below the front matter. */
  readonly view: EditorView;
  /** Where the cursor is in `document.text`. */
  cursor(): number;
  /** Puts whole paragraphs at the cursor, with empty lines around them. */
  insertBlock(text: string): void;
  /** Shows a `<Dialog>` until it calls `close`. */
  showDialog(dialog: (close: () => void) => JSX.Element): void;
  showPanel(panel: Panel): void;
  /** Says something above the text, until it is dismissed. */
  notify(message: string): void;
}

/** What stands beside the text. With `Text`, nothing does. */
export const panels = ['Text', 'Preview', 'Details'] as const;
export type Panel = (typeof panels)[number];

/** An entry of the More menu and the `/` menu. */
export interface Command {
  title: string;
  group: string;
  /** Other words that find it in the `/` menu. */
  keywords?: string;
  /** As CodeMirror names keys, such as `Mod-b`. */
  key?: string;
  /** Its label on the toolbar, if it has a button there. */
  button?: string;
  /** Whether to offer it now. */
  applies?(editor: Editor): boolean;
  run(editor: Editor): unknown;
}
