/** Names each skipped suite, which Jest alone would only count. */
export default class SkipReporter {
  onRunComplete(contexts, results) {
    const skipped = results.testResults
      .flatMap((file) => file.testResults)
      .filter((test) => test.status === 'pending')
      .map((test) => test.ancestorTitles.join(' > ') || test.title);
    for (const title of new Set(skipped)) console.error(`Skipped: ${title}`);
  }
}
