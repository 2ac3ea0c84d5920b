import { Lexer } from 'yaml';
import { problem, type Place, type Problem } from '../../base/problems.ts';
import { judgeHeading, judgeLabel, shutsPlayersOut } from '../../language/privacy/index.ts';
import { foldKey } from '../fields.ts';
import { passageRanges } from './typed.ts';

/** Each line of `image` and `facts`, counted from 0 in the front matter. */
function passageLines(yaml: string): { text: string; line: number }[] {
  return passageRanges(yaml).flatMap(({ start, end }) => {
    const first = yaml.slice(0, start).split('\n').length - 1;
    return yaml
      .slice(start, end)
      .split('\n')
      .map((text, index) => ({ text, line: first + index }));
  });
}

/** A comment such as `# secret`, a name such as `Motive (GM)`, or a bare `GM only:` over the facts that follow it. */
function labelIn(text: string, next = ''): string | undefined {
  const comment = text.includes('#') && [...new Lexer().lex(text)].find((token) => token[0] === '#');
  if (comment)
    return /:\s*\S/.test(comment) || judgeLabel(comment.replace(/[#:]/g, '')) === 'innocent'
      ? undefined
      : comment;
  // In prose "Sam (GM):" starts a line of speech, but a fact is nobody's speech.
  const [, qualified] =
    /^\s+["']?([^:<]+[([][^:<]+)["']?:(?!.*(?:<secret|<public|%%|\|\|))/i.exec(text) ?? [];
  if (qualified && judgeLabel(qualified) === 'innocent' && judgeHeading(qualified) !== 'innocent')
    return qualified;
  const [, margin, name] = /^(\s+)([^:]+):\s*$/.exec(text) ?? [];
  const headsFellows = next.search(/[^\s-]/) === margin?.length;
  return name && headsFellows && shutsPlayersOut(name) ? name : undefined;
}

/** Labels that stand beside facts or a picture, and so hide none of them. */
export function idleLabels(yaml: string, place: Place): Problem[] {
  const lines = passageLines(yaml).filter(({ text }) => text.trim());
  return lines.flatMap(({ text, line }, index) => {
    const label = labelIn(text, lines[index + 1]?.text);
    if (!label) return [];
    const fix = 'Take it out, and put <Secret> … </Secret> around each value that is secret.';
    return problem({ ...place, line: place.line + line }, `"${label.trim()}" hides nothing here.`, fix);
  });
}

/** A fact at the margin is taken for another program's property, and would be passed over in silence. */
export function unindentedFact(yaml: string, fields: string[], place: Place): Problem[] {
  const found = /^facts:[ \t]*\n(?:[ \t].*\n)*(\p{Lu}[^:\n]*):[ \t]+\S/mu.exec(yaml);
  if (!found || fields.some((field) => foldKey(field) === foldKey(found[1]))) return [];
  const line = place.line + yaml.slice(0, found.index + found[0].length).split('\n').length - 1;
  const fix = 'To show it, put two spaces before it. To keep it to yourself, move it above "facts:".';
  return [{ ...problem({ ...place, line }, `"${found[1]}" is not among the facts.`, fix), warning: true }];
}
