// Runs the Python on standard input in Pyodide. Arguments: Pyodide's folder, a standard library, and
// then pairs of a folder here and the path at which Python sees it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, stdLibURL, ...mounts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  while (mounts.length) {
    const [folder, path] = mounts.splice(0, 2);
    pyodide.mountNodeFS(path, folder);
    pyodide.pyimport("sys").path.append(path);
  }
  await pyodide.runPythonAsync(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
