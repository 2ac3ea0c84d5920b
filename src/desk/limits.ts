/** The largest picture that the desk takes. */
export const pictureMegabytes = 50;
export const pictureTooLarge = `A picture can be at most ${pictureMegabytes} MB.`;

/** The most that can be dropped for one import. */
export const importMegabytes = 250;
export const importFileCount = 20_000;
