/** The languages in which statements and the lesson page are written, by their ISO 639-1 codes. */
export const LANGUAGES = ["en", "uk"] as const;

export type Language = (typeof LANGUAGES)[number];
