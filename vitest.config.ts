import { defineConfig } from "vitest/config";

const BROWSER = "test/page/browser/**/*.test.ts";
const PACKAGE = "test/package/**/*.test.ts";

export default defineConfig({
  test: {
    // By default vitest leaves a core free, which doubles the run on two.
    maxWorkers: "100%",
    // These only stop a hang: no test asserts a speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: [BROWSER, PACKAGE] } },
      ...["chromium", "firefox", "webkit"].map((name) => ({
        extends: true,
        test: { name, include: [BROWSER], env: { ORDINO_BROWSER: name } },
      })),
      { extends: true, test: { name: "package", include: [PACKAGE] } },
    ],
  },
});
