// Prints the counts from Vitest's JSON report. A skipped test, or a file that did not load, counts as failed.
import { readFileSync } from "node:fs";

const { numTotalTests, numPassedTests, testResults } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const unloaded = testResults.filter(
  ({ status, assertionResults }) => status === "failed" && assertionResults.length === 0,
).length;
const failed = numTotalTests - numPassedTests + unloaded;
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exitCode = failed > 0 || numPassedTests === 0 ? 1 : 0;
