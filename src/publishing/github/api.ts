import { Refusal } from '../../base/problems.ts';
import { patience, tryAgainIn } from '../patience.ts';
import { RemediableRefusal } from '../remedy.ts';

export interface Reply<Body> {
  status: number;
  headers: Headers;
  body: Body;
}

export type GitHubApi = <Body>(
  request: `${'GET' | 'POST' | 'PATCH'} /${string}`,
  options?: { body?: object; expect?: number[] },
) => Promise<Reply<Body>>;

export function tokenRefused(): Refusal {
  return new RemediableRefusal(
    'github',
    'GitHub does not accept the token. It may have run out, or been copied only in part.\nMake a new one, and give it in the GitHub set-up.',
  );
}

export function tokenTooWeak(): Refusal {
  return new RemediableRefusal(
    'github',
    'GitHub does not let this token make or change the site.\nMake a new "classic" token with the box "repo" ticked, and give it in the GitHub set-up.',
  );
}

export function unreachable(): Refusal {
  return new Refusal(
    'GitHub could not be reached, or stopped answering.\nCheck your internet connection, and try again.',
  );
}

export function outage(status: number): Refusal {
  return new Refusal(`GitHub is having trouble (error ${status}).\nTry again in a few minutes.`);
}

/** Calls GitHub's REST API. Any failure that isn't listed in `expect` is a refusal that says what to do. */
export function githubApi(token: string): GitHubApi {
  const base = process.env.QUESTCRIER_GITHUB_API ?? 'https://api.github.com';
  return async (request, { body, expect = [] } = {}) => {
    const [method, path] = request.split(' ');
    const reply = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
      headers: {
        Accept: 'application/vnd.github+json',
        Authorization: `Bearer ${token}`,
        'Content-Type': 'application/json',
        'User-Agent': 'Questcrier',
        'X-GitHub-Api-Version': '2022-11-28',
      },
      signal: AbortSignal.timeout(patience()),
    })
      .then(async (response) => ({
        status: response.status,
        headers: response.headers,
        body: response.ok ? await response.json() : await response.json().catch(() => ({})),
      }))
      .catch(() => Promise.reject(unreachable()));
    if (reply.status < 300 || expect.includes(reply.status)) return reply;
    throw refusalFor(reply, token);
  };
}

interface Complaint {
  message?: string;
  errors?: { message?: string }[];
}

function refusalFor({ status, headers, body }: Reply<Complaint>, token: string): Refusal {
  const said = [body, ...(body.errors ?? [])]
    .flatMap(({ message }) => message ?? [])
    .join(' ')
    .replaceAll(token, '…');
  if (status === 401) return tokenRefused();
  if (status >= 500) return outage(status);
  if (status === 429 || /rate limit/i.test(said)) {
    const isSpent = headers.get('x-ratelimit-remaining') === '0';
    const untilReset = isSpent ? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000 : 0;
    const seconds = Number(headers.get('retry-after')) || untilReset;
    return new Refusal(`GitHub has had too many requests from your account.\n${tryAgainIn(seconds)}`);
  }
  if (/verif/i.test(said))
    return new Refusal(
      'GitHub has not confirmed your e-mail address.\nOpen the link in the message that it sent you, and try again.',
    );
  if (status === 403 || status === 404) return tokenTooWeak();
  const fix = /plan/i.test(said)
    ? 'A free account can have a site only in a public repository. Make it public on GitHub, or choose a new name in the GitHub set-up.'
    : 'Choose another name in the GitHub set-up.';
  return new RemediableRefusal('github', `GitHub refused: ${said || `error ${status}`}\n${fix}`);
}
