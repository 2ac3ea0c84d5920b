/** The largest picture that the desk takes. */
export const pictureMegabytes = 50;
