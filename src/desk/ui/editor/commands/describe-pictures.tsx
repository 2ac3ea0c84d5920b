import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { api, json } from '../../api.ts';
import type { Editor } from '../handle.ts';
import { apply } from './apply.ts';
import { ask } from './ask.tsx';
import { linkWords } from './formatting.ts';

/** Asks what a picture shows. The answer is undefined if the GM closes the dialog. */
export function askDescription(
  editor: Editor,
  { title, button, thumbnail }: { title: string; button: string; thumbnail?: string },
): Promise<string | undefined> {
  return ask(editor, {
    title,
    button,
    label: 'What does it show?',
    hint: 'A few words for players who can’t see it, such as “The ford at dusk”.',
    above: thumbnail && <img class="thumbnail" src={thumbnail} alt="" />,
    check: (answer) => (answer ? undefined : 'Say what the picture shows.'),
  });
}

/** For each of the campaign's pictures that the text shows with no description, the places where one would go. */
export function undescribed(state: EditorState): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const { 1: link, index } of state.doc.toString().matchAll(/!\[\]\((?!\w+:|\/)(<[^>\n]+>|[^\s)]+)/g)) {
    const tree = ensureSyntaxTree(state, index + 1, 200) ?? syntaxTree(state);
    if (tree.resolve(index, 1).parent?.name === 'Image')
      found.set(link!, [...(found.get(link!) ?? []), index + 2]);
  }
  return found;
}

async function thumbnailOf({ document: { file } }: Editor, typed: string): Promise<string | undefined> {
  const link = decodeURIComponent(typed.replace(/^<|>$/g, ''));
  return (await json(api.files.thumbnail.$get({ query: { file, link } }))).address;
}

/** Asks in turn about each picture with no description, until the GM closes the dialog. `within` is text that has just come in. */
export async function describePictures(editor: Editor, within?: string): Promise<void> {
  const links = [...undescribed(editor.view.state).keys()].filter((link) => within?.includes(link) ?? true);
  for (const [done, link] of links.entries()) {
    const words = await askDescription(editor, {
      title: links.length > 1 ? `Describe picture ${done + 1} of ${links.length}` : 'Describe the picture',
      button: 'Save the description',
      // The question can do without it, and the checker reports a picture that can't be read.
      thumbnail: await thumbnailOf(editor, link).catch(() => undefined),
    });
    if (!words) return;
    apply(editor, (state) => ({
      changes: undescribed(state)
        .get(link)
        ?.map((from) => ({ from, insert: linkWords(words) })),
    }));
  }
}
