/** The most dice, and the most sides, that one group of dice may have. */
export const diceLimits = { count: 100, sides: 1000 };
