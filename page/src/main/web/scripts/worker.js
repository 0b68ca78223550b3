// Runs in each worker, after the compiled library, and passes messages to and from it.
{
  const REPORT_EVERY_MS = 100;
  let reported = 0;

  Object.assign(self, {
    /** @param {(namesAndValues: string[]) => string} answer */
    serve(answer) {
      self.onmessage = ({ data: { id, fields } }) => {
        self.postMessage({ id, json: answer(Object.entries(fields).flat()) });
      };
    },

    /** @param {string} unit @param {number} done @param {number} total */
    report(unit, done, total) {
      if (Date.now() - reported >= REPORT_EVERY_MS) {
        reported = Date.now();
        self.postMessage({ progress: { unit, done, total } });
      }
    },
  });
  Reflect.get(self, "main")([]);
}
