import { bytesOfFile, textOfBytes } from "../../base/file";

const [LF, CR, SPACE, TAB] = [10, 13, 32, 9];
const continuesCharacter = (byte = 0) => byte >> 6 === 0b10;

/** RFC 5545 lets a writer fold a line inside a character, so such folds go before the bytes are decoded. */
function withWholeCharacters(bytes: Uint8Array): Uint8Array {
  let [length, from] = [0, 0];
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) {
    const folds = bytes[at + 1] === SPACE || bytes[at + 1] === TAB;
    if (!folds || !continuesCharacter(bytes[at + 2])) continue;
    let end = at;
    while (end > from && bytes[end - 1] === CR) end--;
    bytes.copyWithin(length, from, end);
    length += end - from;
    from = at + 2;
  }
  return bytes.copyWithin(length, from).subarray(0, length + bytes.length - from);
}

export const textOfIcs = async (file: Blob) =>
  textOfBytes(withWholeCharacters(await bytesOfFile(file)));
