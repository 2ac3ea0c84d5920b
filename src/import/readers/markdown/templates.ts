import { clip } from '../../patterns.ts';
import { attributesFor, type Rewriter } from './rewriter.ts';

const liquidTag = /\{%-?\s*(\w+)((?:[^%{]|%(?!\})|\{(?!%)){0,2000}?)-?%\}/g;
const liquidBlock = /^(end)?(?:if|unless|case|for|tablerow|capture|comment)$/;
const liquidValue =
  /\{\{-?\s*((?:site|page|include)\.[^{}]{1,300}?|["'][^{}]{1,300}?|<[^{}]{1,500}>)\s*-?\}\}/g;

/**
 * Replaces Jekyll's Liquid tags and Hugo's shortcodes by the words or addresses that they stand for. One that only
 * the old site could work out is kept in a comment, with all that it encloses.
 */
export const rewriteLiquid: Rewriter = (typed, { fields, doubts }, comment) => {
  const keep = (code: string): string => {
    const message = "A template tag can't run outside its old site, so it is kept in a comment.";
    doubts.push({ message, near: clip(code, 20).replace('…', '') });
    return comment(code);
  };
  const rewriteValues = (text: string): string =>
    text.replace(liquidValue, (whole, value: string) => {
      const [, quoted] = /^(?:<\s*(?:rel)?ref )?["']([^"']*)["']/.exec(value) ?? [];
      if (/^site\.(?:baseurl|url|github\.url)$/.test(value)) return '';
      return quoted ?? (value === 'page.title' ? fields.title : undefined) ?? keep(whole);
    });

  const rewriteTags = (text: string): string => {
    let [written, taken, depth] = ['', 0, 0];
    for (const { 0: tag, 1: name = '', 2: rest = '', index } of text.matchAll(liquidTag)) {
      if (depth === 0) [written, taken] = [written + rewriteValues(text.slice(taken, index)), index];
      const [isBlock, closes] = liquidBlock.exec(name) ?? [];
      if (isBlock) depth = Math.max(depth + (closes ? -1 : 1), 0);
      if (depth > 0) continue;
      written += meaningOf(name, rest.trim()) ?? keep(text.slice(taken, index + tag.length));
      taken = index + tag.length;
    }
    return written + (depth > 0 ? keep : rewriteValues)(text.slice(taken));
  };
  const parts = typed.split(/\{%-?\s*(?:end)?raw\s*-?%\}/);
  return parts.map((part, at) => (at % 2 === 1 ? part : rewriteTags(part))).join('');
};

/** An include is taken to show the picture or the words that it is given. */
function meaningOf(tag: string, rest: string): string | undefined {
  if (tag === 'link' || tag === 'post_url') return encodeURI(rest.toWellFormed());
  if (/^(?:end)?highlight$/.test(tag)) return '```';
  if (!/^include/.test(tag)) return undefined;
  const given = new Map(
    Array.from(rest.matchAll(/(\w+) ?= ?(["'])(.*?)\2/gs), ([, name, , value]) => [name, value]),
  );
  const words = ['content', 'text', 'caption', 'name', 'title', 'alt']
    .map((name) => given.get(name))
    .find(Boolean);
  const picture = [...given.values()].find((value) => /\.(?:png|jpe?g|gif|webp|svg)$/i.test(value ?? ''));
  const shown = picture ? `![${words ?? ''}](<${picture}>)` : words;
  // The include's name may say that it is for the GM.
  return (
    shown &&
    `<span ${attributesFor(rest.replace(/\.\w+\s.*|\s.*/s, '').replaceAll('/', ' '))}>${shown}</span>`
  );
}

const mdxCode =
  /^import .{1,300} from ['"].{1,300}['"];?$|^[ \t]*<(?!Rule|Calculator|Pin)[A-Z]\w*(?:\s(?:[^<>]|=>){0,20000})?\/>[ \t]*$|<%(?:[^%<]|%(?!>)|<(?!%)){1,20000}%>/gm;

/** Keeps code in comments: MDX's imports, its components that hold no text, and Templater's `<% %>`. */
export const rewriteMdx: Rewriter = (text, _, comment) => text.replace(mdxCode, comment);

const attributeList = / ?\{(?::(?!:)[^{}\n]{0,500}| ?[.#][a-z][\w-]*(?: [^{}\n]{0,500})?)\}/gi;

/**
 * Drops the lists of classes that kramdown and MkDocs allow after a block or a link, such as `{: .wide}`, and the
 * marks for a table of contents.
 */
export const rewriteAttributeLists: Rewriter = (text) =>
  text.replace(/^(?:[-*]|1\.) .*\n\{:\s*toc\}|^\[TOC\]$|^\[\[_?toc_?\]\]$/gim, '').replace(attributeList, '');
