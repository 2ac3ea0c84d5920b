/** Opens the system's window for choosing files. */
export function chooseFiles(
  options: { accept: string; multiple?: boolean },
  onChosen: (files: File[]) => unknown,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  input.onchange = () => onChosen([...input.files!]);
  input.click();
}
