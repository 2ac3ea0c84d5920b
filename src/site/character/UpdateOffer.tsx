/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Input } from '../../formula/calculator.ts';
import { t } from '../../language/browser.ts';
import { Dialog } from '../components/Dialog.tsx';
import { optionsOf } from './FigureField.tsx';
import type { Match } from './match.ts';
import { figureOf, nameOf } from './roster.ts';

export type Choice = 'update' | 'both' | 'neither';

interface Props {
  match: Required<Match>;
  sheet: Input[];
  onChoice(choice: Choice): void;
}

/** Shows how an imported character differs from the saved one, and asks which to keep. */
export function UpdateOffer({ match: { imported, saved, changed }, sheet, onChoice }: Props): JSX.Element {
  const name = nameOf(saved);
  const rows = Object.entries(changed).map(([key, text]) => {
    const input = sheet.find((each) => each.name === key);
    return [input?.label ?? key, inWords(figureOf(saved, key), input), inWords(text, input)];
  });
  if (imported.name.trim() && nameOf(imported) !== name) rows.unshift([t('Name'), name, nameOf(imported)]);
  return (
    <Dialog label={t('{name} is already here', { name })} onDismiss={() => onChoice('neither')}>
      <p>{t.parts('{name} is already here, with these differences.', { name: <b>{name}</b> })}</p>
      <table>
        <thead>
          <tr>
            <th>{t('Figure [on a character sheet]')}</th>
            <th>{t('Here')}</th>
            <th>{t('Imported')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((text) => (
                <td>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions">
        <button type="button" class="primary" onClick={() => onChoice('update')}>
          {t('Update {name}', { name })}
        </button>
        <button type="button" onClick={() => onChoice('both')}>
          {t('Keep both')}
        </button>
        <button type="button" autofocus onClick={() => onChoice('neither')}>
          {t('Cancel')}
        </button>
      </div>
    </Dialog>
  );
}

function inWords(text: string, input?: Input): string {
  return (input ? optionsOf(input) : []).find(({ id }) => id === text)?.label ?? (text.trim() || '—');
}
