import Prism from "prismjs";
import "prismjs/components/prism-typescript";
import "prismjs/components/prism-jsx";
import "prismjs/components/prism-tsx";
import "prismjs/components/prism-python";
import "prismjs/components/prism-go";
import "prismjs/components/prism-rust";
import "prismjs/components/prism-java";
import "prismjs/components/prism-c";
import "prismjs/components/prism-cpp";
import "prismjs/components/prism-csharp";
import "prismjs/components/prism-ruby";
import "prismjs/components/prism-markup-templating";
import "prismjs/components/prism-php";
import "prismjs/components/prism-kotlin";
import "prismjs/components/prism-swift";
import "prismjs/components/prism-scala";
import "prismjs/components/prism-dart";
import "prismjs/components/prism-bash";
import "prismjs/components/prism-json";
import "prismjs/components/prism-yaml";
import "prismjs/components/prism-toml";
import "prismjs/components/prism-sql";
import "prismjs/components/prism-lua";
import "prismjs/components/prism-hcl";
import "prismjs/components/prism-protobuf";
import "prismjs/components/prism-graphql";
import "prismjs/components/prism-markdown";
import "prismjs/components/prism-elixir";

Prism.manual = true;

/** A run of text of one kind, such as "keyword". */
export interface Piece {
  text: string;
  kind: string;
}

/** The grammars of the extensions that are not their own name. */
const grammars = new Map(
  Object.entries({
    pyi: "python",
    mjs: "js",
    cjs: "js",
    mts: "ts",
    cts: "ts",
    rs: "rust",
    h: "cpp",
    cc: "cpp",
    hpp: "cpp",
    cxx: "cpp",
    vue: "html",
    svelte: "html",
    scss: "css",
    tf: "hcl",
    proto: "protobuf",
    ex: "elixir",
    exs: "elixir",
  }),
);

/** Splits source into lines of pieces. They are data, so that no source is ever read as markup. */
export function highlight(source: string, path: string): Piece[][] {
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const grammar = Prism.languages[grammars.get(extension) ?? extension];
  const lines: Piece[][] = [[]];
  const add = (stream: Prism.TokenStream, kind: string): void => {
    if (Array.isArray(stream)) {
      for (const part of stream) add(part, kind);
    } else if (typeof stream !== "string") {
      add(stream.content, [stream.type, stream.alias ?? []].flat().join(" "));
    } else {
      stream.split("\n").forEach((text, i) => {
        if (i > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ text, kind });
      });
    }
  };
  add(typeof grammar === "object" ? Prism.tokenize(source, grammar) : source, "");
  return lines;
}
