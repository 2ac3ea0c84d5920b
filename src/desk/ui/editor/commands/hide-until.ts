import { isAwaited } from '../../../../edition/withheld.ts';
import { nameOfIssue } from '../../forms/choices.ts';
import type { Editor } from '../handle.ts';
import { apply } from './apply.ts';
import { ask } from './ask.tsx';
import { hide } from './hiding.ts';

export async function hideUntil(editor: Editor): Promise<void> {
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
  if (until) apply(editor, (state) => hide(state, state.selection.main, { until }));
}
