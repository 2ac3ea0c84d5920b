import { posix } from 'node:path';
import { problem, type Problem } from '../base/problems.ts';
import { judgeMarkName } from '../language/privacy/index.ts';
import { isOwnTag, tagKey } from './dialect/tags.ts';
import type { Component, Components } from './dialect/component.ts';
import { listFiles, readTextFile, startOf } from './files.ts';

export const componentsFolder = 'components';

/** The tags that the files in `components/` give. Of two with one name, that in fewer folders is the tag. */
export function readComponents(root: string): { components: Components; problems: Problem[] } {
  const { files, problems } = listFiles(root, componentsFolder);
  const components = new Map<string, Component>();
  const depthOf = (file: string): number => file.split('/').length;
  for (const file of files.sort((a, b) => depthOf(a) - depthOf(b))) {
    const [, typed, extension] =
      /^(\p{L}[\p{L}\d _-]*)\.(astro|[jt]sx)$/u.exec(posix.basename(file).normalize()) ?? [];
    if (!typed) continue;
    const name = typed.replace(/(?:^|[ _-]+)(.)/gu, (_, first: string) => first.toUpperCase());
    const [code, first] = [readTextFile(root, file), components.get(tagKey(name))];
    const report = (message: string): unknown =>
      problems.push(problem(startOf(file), message, 'Rename this file.'));
    if (typeof code !== 'string') problems.push(code);
    else if (isOwnTag(name) || name === 'Public') report(`<${name}> is already a tag in every campaign.`);
    else if (judgeMarkName(name) === 'plain') report(`<${name}> hides its text, so it can't be a component.`);
    else if (first && depthOf(first.file) === depthOf(file))
      report(`${first.file} is the tag <${name}> already.`);
    else if (!first)
      components.set(tagKey(name), {
        name,
        file,
        isIsland: extension !== 'astro',
        takes: attributesIn(code),
        holdsText: mayHoldText.test(code),
      });
  }
  return { components, problems };
}

const mayHoldText = /<slot\b|\bslots\b|\bchildren\b|\{\s*\.\.\./;

const unpacking =
  /\{([^{}]*)\}\s*(?::[^=;]{0,200})?=\s*Astro\.props\b|export default (?:function\b\s*\w*\s*)?\(\s*\{([^{}]*)\}/;

/** The attributes that a component's code unpacks by name, as most do. Nothing if it may read others too. */
function attributesIn(code: string): string[] | undefined {
  const [, astro, island] = unpacking.exec(code) ?? [];
  const list = astro ?? island;
  if (list === undefined || list.includes('...') || code.split('Astro.props').length > 2) return undefined;
  const names = list.matchAll(
    /(?:^|,)\s*["']?([\p{L}_][\p{L}\d_-]*)|"[^"]*"|'[^']*'|`[^`]*`|\[[^\]]*\]|\([^)]*\)/gu,
  );
  return /\/[/*]/.test(list)
    ? undefined
    : [...names].flatMap(([, name]) => (name && name !== 'children' ? name : []));
}
