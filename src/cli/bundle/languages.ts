/** The languages that `bundle` writes. The first extension is also that of the file in `dist/assets`. */
export const BUNDLE_LANGUAGES = {
  js: { name: "JavaScript (CommonJS)", extensions: [".cjs", ".js"] },
  cpp: { name: "C++", extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"] },
  python: { name: "Python", extensions: [".py"] },
} as const;

export type BundleLanguage = keyof typeof BUNDLE_LANGUAGES;
