import type { Option } from '../../formula/calculator.ts';
import { withSides } from '../../formula/dice-notation.ts';
import type { Band, Formula } from '../../formula/formula.ts';
import { hasAmbiguousComma } from '../../formula/read-number.ts';
import type { Config } from '../config.ts';
import type { Place } from '../../base/problems.ts';
import { findOverlap, readBand } from './band.ts';
import { cellLanguage, type CellLanguage } from './cell-language.ts';
import { readCellNumber, type CellNumber } from './cell.ts';
import { CompileError } from './errors.ts';
import { optionsOf, placeAmong } from './options.ts';
import type { CalculatorContext, TableData } from './table-data.ts';

/** What a column's cells hold. */
export type ColumnKind =
  | { is: 'number' | 'yes-no' }
  /** `texts` lists all that it can be, when that is known. */
  | { is: 'text'; texts?: string[]; cell?: NonNumericCell }
  /** Numbers in some rows, and text in others. */
  | { is: 'mixed'; cell?: NonNumericCell };

/** The cell that keeps a column from being all numbers. */
interface NonNumericCell {
  text: string;
  column: string;
  place: Place;
}

/** A named table as formulas read it. It hands out only the cells asked for, and never a secret one. */
export class Table {
  readonly name: string;
  readonly rows: Option[];
  readonly columns: Option[];
  /** Whether it has handed out an amount of money. */
  gaveMoney = false;
  private readonly data: TableData;
  private readonly coins: Config['coins'];
  private readonly language: CellLanguage;

  constructor(data: TableData, { coins, lang = 'en' }: CalculatorContext) {
    if (data.rows.length === 0) {
      throw new CompileError(
        `The table "${data.name}" has no rows that players can see.`,
        'Add a row, or reveal one.',
      );
    }
    this.name = data.name;
    this.rows = optionsOf(data.rows.map(({ cells }) => cells[0] ?? ''));
    this.columns = optionsOf(data.columns);
    this.data = data;
    this.coins = coins;
    this.language = cellLanguage(lang);
  }

  findRow(words: string): number {
    const note = this.data.hasHiddenRows ? " A published calculator can't use a secret row." : '';
    return placeAmong(this.rows, words, `a row of "${this.name}"`, note);
  }

  findColumn(words: string): number {
    return placeAmong(this.columns, words, `a column of "${this.name}"`);
  }

  placeOf(row: number): Place {
    return this.data.rows[row]?.place ?? this.data.place;
  }

  /** Refuses a table with secret rows. `user` names the function whose answer would change without them. */
  requireEveryRow(user: string): void {
    if (!this.data.hasHiddenRows) return;
    const message = `${user} needs every row of "${this.name}", and some are secret.`;
    throw new CompileError(message, 'Reveal those rows, or put the calculator in a <Secret> too.');
  }

  /** A column's cells in these rows. With `part` as `per`, the step of each rate instead. */
  read(
    column: number,
    rows: number[],
    part: 'formula' | 'per',
  ): { cells: Record<string, Formula>; kind: ColumnKind } {
    // One `9+` among other figures is a band, but a whole column of them is of target numbers.
    const figures = this.data.rows.map(({ cells }) => cells[column] ?? '').filter((text) => /\d/.test(text));
    const isTargets = figures.length > 1 && figures.every((text) => /^\d+\+$/.test(text.trim()));
    // Likewise `3D` is a count of dice, unless the column has such as `3D+2`.
    const isSixes = figures.some((text) => /^\d+[DW] ?[-+−–] ?\d/.test(text.trim()));
    const read = rows.map((row) => {
      const text = this.textAt(row, column);
      const plain = isTargets ? text.replace(/\+$/, '') : isSixes ? withSides(text) : text;
      const figure = readCellNumber(this.language.inEnglish(plain, 'number'), this.coins);
      if (figure) this.refuseDoubt(text, row);
      if (figure?.unit) figure.unit = this.language.singular(figure.unit);
      return { row, text, figure };
    });
    this.checkAlike(column, read);
    this.gaveMoney ||= read.some(({ figure }) => figure?.unit === 'coin');
    const isYesNo = read.every(({ text }) => /^(yes|no)$/i.test(text));
    const cells = Object.fromEntries(
      read.map(({ row, text, figure }): [number, Formula] => [
        row,
        figure?.[part] ?? { kind: 'constant', value: isYesNo ? /^y/i.test(text) : text || null },
      ]),
    );
    const odd = read.find(({ figure }) => !figure);
    if (!odd || isYesNo) return { cells, kind: { is: isYesNo ? 'yes-no' : 'number' } };
    const cell = { text: odd.text, column: this.headingOf(column), place: this.placeOf(odd.row) };
    const isMixed = read.some(({ figure }) => figure);
    return {
      cells,
      kind: isMixed ? { is: 'mixed', cell } : { is: 'text', cell, texts: read.map(({ text }) => text) },
    };
  }

  bands(column: number): Band[] {
    this.requireEveryRow('band()');
    const bands = this.rows.map((_, row) => {
      const text = this.textAt(row, column);
      this.refuseDoubt(text, row);
      const band = readBand(this.language.inEnglish(text, 'band'));
      if (band) return band;
      const fix = 'Write it like 7, 4–6, 3 or less, 9 or more, or above 40.';
      throw new CompileError(
        `A calculator needs a band of numbers here, and "${text}" isn't one.`,
        fix,
        this.placeOf(row),
      );
    });
    const overlap = findOverlap(bands);
    if (!overlap) return bands;
    const [first, second] = overlap.map((row) => this.textAt(row, column));
    const fix = 'Change one, so that each number is in one row only.';
    throw new CompileError(`The bands "${first}" and "${second}" overlap.`, fix, this.placeOf(overlap[1]));
  }

  headingOf(column: number): string {
    return this.columns[column]?.label ?? '';
  }

  private textAt(row: number, column: number): string {
    const text = this.data.rows[row]?.cells[column];
    if (text !== null) return text?.trim() ?? '';
    const message = `A calculator needs this row's "${this.headingOf(column)}", which is secret.`;
    const fix = 'Reveal the cell, hide its whole row, or put the calculator in a <Secret> too.';
    throw new CompileError(message, fix, this.placeOf(row));
  }

  private refuseDoubt(text: string, row: number): void {
    const doubt = this.language.doubt(text);
    if (doubt) throw new CompileError(doubt.message, doubt.fix, this.placeOf(row));
  }

  /** "3 days" beside "2 weeks", or "1,250" beside "2,5", would be counted wrongly without a word. */
  private checkAlike(column: number, cells: { row: number; text: string; figure?: CellNumber }[]): void {
    const first = cells.find(({ figure }) => figure?.unit);
    const stray = cells.find(({ figure }) => figure?.unit && figure.unit !== first?.figure?.unit);
    if (stray) {
      const message = `"${first?.text}" and "${stray.text}" under "${this.headingOf(column)}" are in different units.`;
      throw new CompileError(
        message,
        'Use one unit all down the column, and give notes a column of their own.',
        this.placeOf(stray.row),
      );
    }
    const doubtful = cells.find(({ text }) => hasAmbiguousComma(/[\d,]+/.exec(text)?.[0] ?? ''));
    if (doubtful && cells.some(({ text }) => /\d,\d\d?(?!\d)/.test(text))) {
      const message = `The comma in "${doubtful.text}" could part thousands or decimals.`;
      throw new CompileError(
        message,
        'Write it without the comma, or with a decimal point.',
        this.placeOf(doubtful.row),
      );
    }
  }
}
