/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Input } from '../../formula/calculator.ts';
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
  if (imported.name.trim() && nameOf(imported) !== name) rows.unshift(['Name', name, nameOf(imported)]);
  return (
    <Dialog label={`${name} is already here`} onDismiss={() => onChoice('neither')}>
      <p>
        <b>{name}</b> is already here, with these differences.
      </p>
      <table>
        <thead>
          <tr>
            <th>Figure</th>
            <th>Here</th>
            <th>Imported</th>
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
          Update {name}
        </button>
        <button type="button" onClick={() => onChoice('both')}>
          Keep both
        </button>
        <button type="button" autofocus onClick={() => onChoice('neither')}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}

function inWords(text: string, input?: Input): string {
  return (input ? optionsOf(input) : []).find(({ id }) => id === text)?.label ?? (text.trim() || '—');
}
