import type { PhrasingContent } from 'mdast';
import type { Component } from './component.ts';
import type { Role } from './html/elements.ts';
import type { Marked } from './nodes.ts';
import { Rewrite } from './rewrite.ts';

export interface Tag {
  /** As the dialect spells it, whatever case it was typed in. */
  name: string;
  closing: boolean;
  /** Whether it stands between paragraphs rather than within one. */
  block: boolean;
  /** Whether it holds nothing, and so needs no closing tag. */
  empty: boolean;
  attributes: Record<string, string>;
  raw: string;
  at: number;
  component?: Component;
  /** Set for HTML that only lays text out. */
  role?: Role;
}

/** Something of the dialect's that the Markdown parser must not read. `raw` is what it stands for in code. */
export type Token = { raw: string } & (
  | { kind: 'literal'; escaped?: boolean }
  | { kind: 'blockName'; name: string; printed: boolean }
  | { kind: 'node'; node: PhrasingContent }
  | { kind: 'tag'; tag: Tag }
  | { kind: 'fault'; name: string; at: number; message: string; fix: string }
  | { kind: 'unprinted' }
  /** Where a secret was cut out. */
  | { kind: 'gap' }
  /** Where a secret that is shown starts, or ends and the one around it, if any, goes on. */
  | { kind: 'edge'; secret: Marked | undefined }
);

/** Punctuation around a noncharacter, so that emphasis beside it works as it would beside a bracket. */
const placeholders = /\u2E00\uFDD0(\d+)\u2E00|<Q_(\d+)\/>/g;

/** The tokens of one page, each held in its text by a placeholder. */
export class Tokens {
  readonly #tokens: Token[] = [];

  inline(token: Token): string {
    return `\u2E00\uFDD0${this.#tokens.push(token) - 1}\u2E00`;
  }

  /** An MDX element, which ends a paragraph or table when it has a line to itself. */
  block(token: Token): string {
    return `<Q_${this.#tokens.push(token) - 1}/>`;
  }

  ofElement(name: string): Token | undefined {
    return this.#tokens[Number(name.slice(2))];
  }

  /** Text and tokens in turn. A literal has already become text. */
  split(text: string, inCode = false): (string | Token)[] {
    if (!text.includes('\uFDD0') && !text.includes('<Q_')) return [text];
    const pieces: (string | Token)[] = [];
    let [run, taken] = ['', 0];
    for (const match of text.matchAll(placeholders)) {
      const token = this.#tokens[Number(match[1] ?? match[2])];
      run += text.slice(taken, match.index);
      taken = match.index + match[0].length;
      if (token?.kind === 'literal') run += token.raw.slice(token.escaped && !inCode ? 1 : 0);
      else if (token) {
        pieces.push(run, token);
        run = '';
      }
    }
    return [...pieces, run + text.slice(taken)];
  }

  /** Where the first token that can be no part of a web address starts, or -1. */
  endOfAddress(text: string): number {
    const stops = ([, inline, block]: RegExpExecArray): boolean =>
      !/^[~*]$/.test(this.#tokens[Number(inline ?? block)]?.raw ?? '');
    return [...text.matchAll(placeholders)].find(stops)?.index ?? -1;
  }

  /** The same as `restore`, except that a secret which was cut from among other text leaves its placeholder. */
  restoreKeepingGaps(text: string): Rewrite {
    const rewrite = new Rewrite(text);
    for (const { 0: placeholder, 1: inline, 2: block, index } of text.matchAll(placeholders)) {
      const token = this.#tokens[Number(inline ?? block)];
      const end = index + placeholder.length;
      const isAlone =
        /(?:^|\n) *$/.test(text.slice(Math.max(index - 80, 0), index)) &&
        /^ *(?:#|\n|$)/.test(text.slice(end, end + 80));
      if (token?.kind !== 'gap' || isAlone) rewrite.replace(index, end, token?.raw ?? '');
    }
    return rewrite;
  }

  /** The text as it was typed, less its secrets. */
  restore(text: string): string {
    return this.split(text, true)
      .map((piece) => (typeof piece === 'string' ? piece : piece.raw))
      .join('');
  }
}
