import type { ComponentChildren, JSX } from 'preact';
import { countKinds, kinds } from '../../../base/kinds.ts';
import { tally } from '../../../base/tally.ts';
import type { ImportSummary } from '../../import-dropped.ts';
import { adviceOn } from '../controls/advice.ts';
import { linkTo } from '../route.ts';

export function countsOf({ pages, attachments }: ImportSummary): string {
  return pages.length > 0 ? tally({ ...countKinds(pages), picture: attachments }) : '';
}

/** A long list starts folded. */
function Section({ title, items }: { title: string; items: ComponentChildren[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <details class="findings" open={items.length <= 30}>
      <summary>
        {title} ({items.length})
      </summary>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </details>
  );
}

/** What an import would make or has made. All that comes from the files is shown as text. */
export function Findings({
  summary,
  isWritten,
}: {
  summary: ImportSummary;
  isWritten: boolean;
}): JSX.Element {
  const { pages, failures, lost, problems, doubts, copies, leftOut, unchanged } = summary;
  const titles = new Map(pages.map(({ file, title }) => [file, title]));
  const name = (file: string): JSX.Element =>
    isWritten || !titles.has(file) ? (
      <a href={linkTo('write', file)}>{titles.get(file) ?? file}</a>
    ) : (
      <strong>{titles.get(file)}</strong>
    );
  const remarks = (some: { file: string; message: string }[]): JSX.Element[] =>
    [...new Map(some.map((each) => [each.file + each.message, each])).values()].map(({ file, message }) => (
      <>
        {name(file)}: {message}
      </>
    ));
  const kept = [
    ...pages.flatMap(({ file, secretFor, hidden }) => {
      if (secretFor)
        return (
          <>
            {name(file)}: the whole page, for {secretFor}
          </>
        );
      return hidden.length === 0 ? (
        []
      ) : (
        <>
          {name(file)}
          <ul>
            {[...new Set(hidden)].map((words) => (
              <li>{words}</li>
            ))}
          </ul>
        </>
      );
    }),
    ...copies.map((copy) => `${copy}: not imported, as it is a conflict copy or a backup`),
  ];
  return (
    <>
      {unchanged > 0 && <p>Passed over, as imported before: {tally({ file: unchanged })}.</p>}
      <Section title="Not imported" items={failures.map(({ name, message }) => `${name}: ${message}`)} />
      <Section title="Kept from players" items={kept} />
      {kept.length === 0 && pages.length > 0 && (
        <p>Nothing in these files is marked as private. Read them before you publish.</p>
      )}
      <Section
        title="Put right first"
        items={remarks([
          ...lost,
          ...problems.map(({ file, message, fix }) => ({ file, message: `${message} ${adviceOn({ fix })}` })),
        ])}
      />
      <Section title="Look at" items={remarks(doubts)} />
      <Section
        title="Pages"
        items={pages.map(({ file, kind }) => (
          <>
            {name(file)} <span class="meta">{kinds[kind].label}</span>
          </>
        ))}
      />
      <Section
        title="Left out, as no part of the text"
        items={[...new Set(leftOut)].filter((line) => /[\p{L}\p{N}]/u.test(line))}
      />
    </>
  );
}
