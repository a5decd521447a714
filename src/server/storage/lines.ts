// Reads a stream a line at a time. Unlike `readline`, it reads no further ahead than it is asked, and limits a line's length.

/** The longest row is a replay of 32 MB, in base64. */
const MAX_LINE_BYTES = 64_000_000;

/** A last line with no newline is left out. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let [parts, length] = [[] as Buffer[], 0];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, length, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    length += chunk.length;
    if (length > MAX_LINE_BYTES) throw new SyntaxError('a line is too long');
  }
}
