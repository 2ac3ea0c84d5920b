/** Makes a changed copy of a text, from start to end, and remembers where each part of the copy came from. */
export class Rewrite {
  readonly #source: string;
  readonly #parts: string[] = [];
  /** Offsets at which the copy and the source fall into step again. */
  readonly #copyOffsets = [0];
  readonly #sourceOffsets = [0];
  #length = 0;
  #taken = 0;

  constructor(source: string) {
    this.#source = source;
  }

  /** Replacements must come in order. One that reaches back into the one before it starts where that ended. */
  replace(start: number, end: number, replacement: string): void {
    const kept = this.#source.slice(this.#taken, Math.max(start, this.#taken));
    this.#parts.push(kept, replacement);
    this.#length += kept.length + replacement.length;
    this.#taken = Math.max(end, this.#taken);
    this.#copyOffsets.push(this.#length);
    this.#sourceOffsets.push(this.#taken);
  }

  toString(): string {
    return this.#parts.join('') + this.#source.slice(this.#taken);
  }

  sourceOffset(offset: number): number {
    const step = lastAtOrBefore(this.#copyOffsets, offset);
    const moved = this.#sourceOffsets[step]! + offset - this.#copyOffsets[step]!;
    return Math.min(moved, this.#sourceOffsets[step + 1] ?? moved);
  }
}

/** The index of the last of some rising numbers that is at most `value`, or -1. */
export function lastAtOrBefore(rising: readonly number[], value: number): number {
  let [low, high] = [-1, rising.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle]! <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
