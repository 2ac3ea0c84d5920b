import type { Input } from '../../formula/calculator.ts';
import { readInput } from '../../formula/read-input.ts';
import type { SheetField } from './sheet.ts';

/** Why a calculator would refuse this figure, if any would. */
export function problemWith(text: string, field: SheetField): string | undefined {
  if (!text.trim()) return undefined;
  const refusal = (input: Input): string | undefined => {
    const read = readInput(input, text);
    if ('value' in read) return undefined;
    return input.kind === 'number' ? read.problem : `“${text}” is not one of the choices.`;
  };
  const stricter = field.stricter?.find(({ input }) => refusal(input));
  return (
    refusal(field) ??
    (stricter && `The calculator “${stricter.title}” can’t use this. ${refusal(stricter.input)}`)
  );
}
