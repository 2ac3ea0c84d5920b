/** The histogram in every masthead: the ways to roll each total of 3d6. Those from 13 up are drawn solid. */
export const signature = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((ways, index) => ({
  ways,
  isSolid: index + 3 >= 13,
}));
