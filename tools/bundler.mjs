// Does one job for bundler.py, from JSON to JSON:   node bundler.mjs ESBUILD LIGHTNING_CSS
// The sources come with the job and neither tool sees the disk, so the result is the same on every system.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { json } from "node:stream/consumers";

const [esbuildFolder, lightningFolder] = process.argv.slice(2);
const { oldest, sources = {}, entries = [], libraries = {} } = await json(process.stdin);

const require = createRequire(import.meta.url);
globalThis.self = globalThis; // esbuild's build for browsers is the one that starts no other process.
const esbuild = require(join(esbuildFolder, "lib/browser.js"));
const lightning = require(join(lightningFolder, "wasm-node.cjs"));
const wasmModule = new WebAssembly.Module(readFileSync(join(esbuildFolder, "esbuild.wasm")));
await esbuild.initialize({ wasmModule, worker: false });

const { Safari, Chrome, Firefox } = oldest;
const browsers = Object.entries({ safari: Safari, ios: Safari, chrome: Chrome, firefox: Firefox });
const target = browsers.map(([name, version]) => name + version);
const targets = lightning.browserslistToTargets(
  browsers.map(([name, version]) => `${name === "ios" ? "ios_saf" : name} ${version}`),
);

/** esbuild alone would leave `light-dark()` as it is. */
function lowered(filename) {
  try {
    const { code } = lightning.transform({ filename, code: Buffer.from(sources[filename]), targets });
    return Buffer.from(code).toString();
  } catch (error) {
    throw new Error(`${filename}, line ${error.loc?.line}: ${error.message}`);
  }
}

function resolve({ path, importer, kind }) {
  if (kind === "url-token" && /^(data:|#)/.test(path)) return { external: true };
  const file = posix.join(posix.dirname(importer), path);
  return file in sources ? { path: file, namespace: "source" } : undefined;
}

/** A script gets a style sheet as a string with `import css from "./a.css" with { type: "text" }`. */
async function load({ path, with: attributes }) {
  if (path.endsWith(".json")) return { contents: sources[path], loader: "json" };
  if (!path.endsWith(".css")) return { contents: sources[path] };
  if (attributes.type !== "text") return { contents: lowered(path), loader: "css" };
  return { contents: await bundle(path), loader: "text" };
}

const plugin = {
  name: "sources",
  setup(build) {
    build.onResolve({ filter: /./ }, resolve);
    build.onLoad({ filter: /./ }, load);
  },
};
const common = { target, charset: "ascii", logLevel: "silent" };

async function bundle(path) {
  const options = { entryPoints: [path], bundle: true, minify: true, write: false, plugins: [plugin] };
  const { outputFiles } = await esbuild.build({ ...common, ...options, banner: { js: '"use strict";' } });
  return outputFiles[0].text;
}

/** esbuild escapes all but regular expressions and licence comments. */
const ascii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

try {
  const built = {};
  for (const path of entries)
    built[path] = path.endsWith(".js") ? ascii(await bundle(path)) : await bundle(path);
  for (const [name, script] of Object.entries(libraries)) {
    const { code } = await esbuild.transform(script, {
      ...common,
      sourcefile: name,
      minifyWhitespace: true,
      minifySyntax: true,
    });
    built[name] = ascii(code);
  }
  process.stdout.write(JSON.stringify(built), () => process.exit());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
