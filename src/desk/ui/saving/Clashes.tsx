import type { JSX } from 'preact';
import type { Clash } from '../../../authoring/merge.ts';
import { compareWords, type Words } from '../../../edition/views/difference/words.ts';

function Side({ words, without }: { words: Words[]; without: Words['fate'] }): JSX.Element {
  const own = words.filter(({ fate }) => fate !== without);
  if (own.every(({ text }) => !text.trim())) return <td class="meta">Taken out</td>;
  return <td>{own.map(({ fate, text }) => (fate === 'kept' ? text : <mark>{text}</mark>))}</td>;
}

/** Both sides of each clash, with the words that differ marked. */
export function Clashes({ parts }: { parts: (string | Clash)[] }): JSX.Element {
  return (
    <div class="clashes" tabIndex={0} role="group" aria-label="Both versions">
      <table>
        <thead>
          <tr>
            <th scope="col">Mine, typed here</th>
            <th scope="col">Theirs, now in the file</th>
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => {
            if (typeof part === 'string') return null;
            const words = compareWords(part.mine.trim(), part.theirs.trim());
            return (
              <tr>
                <Side words={words} without="added" />
                <Side words={words} without="removed" />
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
