/** The spelling that place names are looked up by: no case, accents or punctuation. */
export function placeKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .replace(/\bsaint /, "st ")
    .trim();
}
