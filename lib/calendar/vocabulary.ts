const COMMON = new Set("a an and at for from in my of on s the to with".split(" "));

export const termOf = (word: string) => (word.length > 3 ? word.replace(/s$/, "") : word);

/** The words of a title or a name, and each pair of its Chinese characters. */
export const termsIn = (text: string): string[] =>
  [...text.toLowerCase().matchAll(/\p{Script=Latin}+|(?=(\p{Script=Han}{2}))/gu)].flatMap(
    ([word, pair]) => pair ?? (COMMON.has(word) ? [] : termOf(word)),
  );
