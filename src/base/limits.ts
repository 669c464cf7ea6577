/** The most members, dancers or other items that any input may hold. */
export const MAX_ITEMS = 50_000_000;

/** The largest input that any command reads. */
export const MAX_INPUT_BYTES = 2 ** 30;

/** The most digits that an exponent written as text may have. */
export const MAX_EXPONENT_DIGITS = 1000;
