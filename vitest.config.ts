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
      { extends: true, test: { name: "browser", include: [BROWSER] } },
      { extends: true, test: { name: "package", include: [PACKAGE] } },
    ],
  },
});
