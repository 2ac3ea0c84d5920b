import { spawn } from 'node:child_process';
import { pipeline } from 'node:stream/promises';
import { RemediableRefusal } from '../remedy.ts';

interface GitResult {
  ok: boolean;
  output: string;
  /** With any name and password taken out of addresses. */
  complaint: string;
}

export interface GitOptions {
  input?: Iterable<string | Uint8Array>;
  env?: Record<string, string>;
}

/** Git sets these for a hook, and they would point our commands at the campaign's own repository. */
const repositorySettings = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|\w*OBJECT_DIRECTOR\w+)$/;

export function withoutCredentials(text: string): string {
  return text.replace(/(\b[a-z]+:\/\/)\S*@/gi, '$1').replace(/(\bhttps?:\/\/[^\s?']*)\?[^\s']*/gi, '$1');
}

/** Runs git with no shell, and in English so that its complaints can be told apart. */
export function runGit(args: string[], { input = [], env }: GitOptions = {}): Promise<GitResult> {
  const inherited = Object.entries(process.env).filter(([name]) => !repositorySettings.test(name));
  const git = spawn('git', args, { env: { ...Object.fromEntries(inherited), LANGUAGE: 'en', ...env } });
  let [output, complaint] = ['', ''];
  git.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
  git.stderr.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  // If git stops reading, its exit code and complaint say why.
  pipeline(input, git.stdin).catch(() => undefined);
  return new Promise((resolve, reject) => {
    git.on('error', () =>
      reject(
        new RemediableRefusal(
          'github',
          'This host needs git. Install it from https://git-scm.com/, or set up GitHub, which needs none.',
        ),
      ),
    );
    git.on('close', (code) =>
      resolve({ ok: code === 0, output, complaint: withoutCredentials(complaint.trim()) }),
    );
  });
}
