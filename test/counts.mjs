// The last lines of `npm test`.
import { readFileSync } from 'node:fs';

const report = (name) => JSON.parse(readFileSync(`test-results/${name}.json`, 'utf8'));
const { numPassedTests, numFailedTests, numPendingTests } = report('unit');
const { expected, unexpected, skipped } = report('browser').stats;

const print = (name, passed, failed, left) =>
  console.log(`${name}: ${passed} passed, ${failed} failed, ${left} skipped`);
print('\nUnit tests', numPassedTests, numFailedTests, numPendingTests);
print('Browser tests', expected, unexpected, skipped);
print('All tests', numPassedTests + expected, numFailedTests + unexpected, numPendingTests + skipped);
