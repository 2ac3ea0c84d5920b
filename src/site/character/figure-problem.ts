import type { Input } from '../../formula/calculator.ts';
import { readInput } from '../../formula/read-input.ts';
import { t } from '../../language/browser.ts';
import type { SheetField } from './sheet.ts';

/** Why a calculator would refuse this figure, if any would. */
export function problemWith(text: string, field: SheetField): string | undefined {
  if (!text.trim()) return undefined;
  const refusal = (input: Input): string | undefined => {
    const read = readInput(input, text);
    if ('value' in read) return undefined;
    return input.kind === 'number' ? read.problem : t('“{text}” is not one of the choices.', { text });
  };
  const stricter = field.stricter?.find(({ input }) => refusal(input));
  return (
    refusal(field) ??
    (stricter &&
      `${t('The calculator “{title}” can’t use this.', { title: stricter.title })} ${refusal(stricter.input)}`)
  );
}
