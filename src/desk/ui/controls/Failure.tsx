import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../../base/problems.ts';
import { ApiError } from '../api.ts';
import { usePages } from '../pages/use-pages.ts';
import { isSettingsFile, linkTo } from '../route.ts';
import { adviceOn, withTitles } from './advice.ts';

/** Says what went wrong, if anything did, with a refusal's problems. */
export function Failure({ error }: { error: Error | undefined }): JSX.Element | null {
  const notice = useRef<HTMLDivElement>(null);
  // In a long dialog it could come below the edge, as though the button had done nothing.
  useLayoutEffect(() => {
    if (notice.current?.closest('dialog')) notice.current.scrollIntoView({ block: 'center' });
  }, [error?.message]);
  if (!error) return null;
  const problems = error instanceof ApiError ? error.problems : [];
  return (
    <div class="notice failure" role="alert" ref={notice}>
      <p>{error.message}</p>
      {problems.length > 0 && <ProblemList problems={problems} />}
    </div>
  );
}

/** Each problem leads to where it can be put right. */
function ProblemList({ problems }: { problems: Problem[] }): JSX.Element {
  const { pages } = usePages();
  const titles = new Map(pages?.map(({ file, title }) => [file, title]));
  function place({ file, line }: Problem): JSX.Element {
    if (titles.has(file)) return <a href={linkTo('write', file)}>Open “{titles.get(file)}”</a>;
    if (isSettingsFile(file)) return <a href={linkTo('settings')}>Open the settings</a>;
    if (/^content\/theme\.css$/i.test(file)) return <a href={linkTo('look')}>Open your styles</a>;
    return (
      <span class="meta">
        ({file}, line {line})
      </span>
    );
  }
  return (
    <ul>
      {problems.map((problem) => (
        <li>
          {withTitles(problem.message, pages)} {adviceOn(problem)} {place(problem)}
        </li>
      ))}
    </ul>
  );
}
