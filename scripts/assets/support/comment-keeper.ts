// esbuild drops all comments but legal ones. So each is swapped for a numbered legal comment on the way
// in, and swapped back on the way out, unless the declaration that it describes was shaken out.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Plugin } from "esbuild";

const COMMENT = /^(?: *\/\/.*\n)+|^ *\/\*\*[\s\S]*?\*\/\n/gm;
const MARKER = /^( *)\/\/! (\d+)\n/gm;
// Sticky, to be tried just after a comment. Only a declaration that is not indented can be shaken out.
const DECLARATION = /(?:export )?(?:function\*?|class|const|let|var|interface|type) (\w+)/y;

interface Comment {
  readonly path: string;
  readonly lines: readonly string[];
  /** The name that is declared next, for a comment at the top level. */
  readonly subject: string | undefined;
}

function declaredAt(code: string, position: number): string | undefined {
  DECLARATION.lastIndex = position;
  return DECLARATION.exec(code)?.[1];
}

export class CommentKeeper {
  private readonly comments: Comment[] = [];

  readonly plugin: Plugin = {
    name: "keep-comments",
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: this.mark(relative(".", path)),
        loader: "ts",
      })),
  };

  /** Puts the comments of the files that match `paths` back into a bundle that was made with `plugin`. */
  restore(bundle: string, paths: RegExp): string {
    return bundle.replace(MARKER, (marker, indent: string, number: string, position: number) => {
      const { path, lines, subject } = this.comments[Number(number)];
      if (!paths.test(path)) return "";
      // Where two files use one name, esbuild adds a number to the second.
      const kept = declaredAt(bundle, position + marker.length) ?? "";
      if (subject && kept !== subject && kept.replace(/\d+$/, "") !== subject) return "";
      return lines.map((line) => `${indent}${line.startsWith("*") ? " " : ""}${line}\n`).join("");
    });
  }

  private mark(path: string): string {
    const source = readFileSync(path, "utf8");
    return source.replace(COMMENT, (comment: string, position: number) => {
      const lines = comment.trim().split(/\n */);
      const subject = declaredAt(source, position + comment.length);
      return `//! ${this.comments.push({ path, lines, subject }) - 1}\n`;
    });
  }
}
