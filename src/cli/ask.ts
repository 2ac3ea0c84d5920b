import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** A script has no one to ask. */
export async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return true;
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question('Go ahead? (y/n) ').catch(() => 'no');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Reads a token or password without showing it, or from a pipe. As an argument, the shell would remember it. */
export async function askSecret(question: string): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, '');
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write(`${question} (it isn't shown): `);
  const answer = await terminal.question('').catch(() => process.exit(130));
  terminal.close();
  process.stderr.write('\n');
  return answer;
}
