import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Token } from "../../lib/understand/requests/tokens";

/** Seeded ways to disturb an example, so that no feature is leant on alone. */
export function noise(seed: number, dropout: number) {
  const generator = xoroshiro128plus(seed);
  const random = () => uniformFloat64(generator);
  return {
    random,
    thinned: (features: number[]) => features.filter(() => random() > dropout),
    /** With a share of the words made strange, as users' own words will be. */
    estranged: (tokens: Token[], share: number) =>
      tokens.map((token) => {
        // A Chinese word is about two tokens.
        if (token.time || token.stop || random() >= (token.han ? share / 2 : share)) return token;
        const word = Math.floor(random() * 2 ** 31);
        return { ...token, word, stem: word, head: word, tail: word };
      }),
    shuffled: <Item>(items: Item[]) =>
      items
        .map((item) => ({ item, place: random() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
