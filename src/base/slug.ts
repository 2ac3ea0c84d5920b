/**
 * The form that a name takes in an address: lower case, words joined by hyphens. Latin letters lose their
 * accents, other scripts keep their letters, and a dot stays between digits. It may be empty.
 */
export function slug(name: string): string {
  const plain = /^[ -~]*$/.test(name)
    ? name
    : name
        .normalize('NFKD')
        .replace(/(?<=\p{Script=Latin})\p{M}+|[\uFE00-\uFE0F]/gu, '')
        .normalize('NFC');
  return plain
    .toLowerCase()
    .replace(/['’‘ʼ`´]/g, '')
    .replace(/(?<!\d)\.|\.(?!\d)/g, '-')
    .replace(/[^\p{L}\p{M}\p{N}.]+/gu, '-')
    .replace(/^-|-$/g, '');
}
