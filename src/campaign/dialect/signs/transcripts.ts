import {
  mayNameSpeaker,
  namesTheGm,
  soundsLikeAside,
  soundsLikeMove,
  soundsSpoken,
} from '../../../language/privacy/index.ts';
import type { Line } from './lines.ts';
import type { Range } from './scan.ts';

export interface Labelled extends Range {
  label: string;
  hasColon: boolean;
  /** The start of what it heads. */
  text: string;
  /** Which line it is on. */
  index: number;
}

/** How many lines may part two turns of one conversation. */
const mostLines = 8;

const isSentence = ({ text }: Labelled): boolean => /[.…][*_]*$/.test(text);

/** Whether the GM takes turns with someone, who sounds spoken, speaks twice, or answers the GM's opening words. */
function isConversation(turns: Labelled[]): boolean {
  const isGms = turns.map(({ label }) => namesTheGm(label));
  return turns.some((turn, at) => {
    const { label, text } = turn;
    if (isGms[at] || !(isGms[at - 1] || isGms[at + 1])) return false;
    const isAnswer = at === 1 && isGms[0] && (soundsLikeMove(label, text) || (isGms[2] && isSentence(turn)));
    const own = turns.slice(Math.max(at - 3, 0), at + 4).filter((other) => other.label === label);
    const speaksTwice = own.length > 1 && own.some(isSentence);
    return isAnswer || speaksTwice || soundsSpoken(text);
  });
}

/** The labelled lines of a section that are turns in a transcript. A note beside one, or slipped into one, is not. */
export function speechesIn(section: Labelled[], lines: Line[]): Set<Labelled> {
  const spoken = section.filter(({ label }) => namesTheGm(label) || mayNameSpeaker(label));
  const runs: Labelled[][] = [];
  for (const turns of Map.groupBy(spoken, ({ hasColon }) => hasColon).values()) {
    for (const [at, turn] of turns.entries()) {
      if (turn.index - (turns[at - 1]?.index ?? -Infinity) > mostLines) runs.push([]);
      runs.at(-1)!.push(turn);
    }
  }
  /** Whether a paragraph of prose, rather than a stage direction, stands between two turns. */
  const areParted = (one: Labelled, next: Labelled): boolean =>
    lines
      .slice(one.index + 1, next.index)
      .some(
        (line, at, between) =>
          line.kind === 'rule' || (between[at - 1]?.kind === 'blank' && /^\p{L}/u.test(line.content)),
      );
  return new Set(
    runs.filter(isConversation).flatMap((turns) => {
      const last = turns.findLastIndex(({ label }) => !namesTheGm(label));
      const end = turns.findIndex((turn, at) => at > last && areParted(turns[at - 1]!, turn));
      return turns.slice(0, end < 0 ? undefined : end).filter(({ text }) => !soundsLikeAside(text));
    }),
  );
}
