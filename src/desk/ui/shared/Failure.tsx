import type { JSX } from 'preact';
import { ApiError } from '../api.ts';

/** Says what went wrong, if anything did, with a refusal's problems. */
export function Failure({ error }: { error: Error | undefined }): JSX.Element | null {
  if (!error) return null;
  const problems = error instanceof ApiError ? error.problems : [];
  return (
    <div class="notice failure" role="alert">
      <p>{error.message}</p>
      {problems.length > 0 && (
        <ul>
          {problems.map(({ file, line, message, fix }) => (
            <li>
              {message} {fix}{' '}
              <span class="meta">
                ({file}, line {line})
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
