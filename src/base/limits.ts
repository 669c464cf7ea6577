/** The most members, dancers or other items that any input may hold. */
export const MAX_ITEMS = 50_000_000;

/** The largest input that any command reads. */
export const MAX_INPUT_BYTES = 2 ** 30;

/** The most digits that an exponent written as text may have. */
export const MAX_EXPONENT_DIGITS = 1000;

/** The most fours, and as many sevens, in a hidden string. */
export const MAX_HALF_LENGTH = 1_000_000;
