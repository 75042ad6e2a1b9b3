// A reporter for `node --test` that lists the test files that failed, one to a line.

export default async function* failedFiles(events) {
  for await (const { type, data } of events) {
    // A whole file is reported as a test with its path for a name.
    if (type === 'test:complete' && data.name.endsWith('.test.mjs') && !data.details.passed)
      yield `${data.name}\n`;
  }
}
