import { Lexer, type MarkedToken, type Token } from "marked";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";
import { contained } from "../../lib/base/bidi";

const WRAPPERS: Partial<Record<string, string>> = {
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  strong: "strong",
  em: "em",
  del: "del",
  list_item: "li",
};

const draw = (tokens: Token[] = []): ComponentChildren => (tokens as MarkedToken[]).map(element);

/** Builds elements, so HTML in a reply stays text. An image is its description: loading it would tell a server what was said. */
function element(token: MarkedToken): ComponentChildren {
  const wrapper = WRAPPERS[token.type];
  if (wrapper && "tokens" in token) return h(wrapper, null, draw(token.tokens));
  switch (token.type) {
    case "list":
      return token.ordered ? (
        <ol start={token.start || 1}>{draw(token.items)}</ol>
      ) : (
        <ul>{draw(token.items)}</ul>
      );
    case "link":
      if (!/^https?:\/\//i.test(token.href)) return draw(token.tokens);
      return (
        <a href={token.href} title={token.href} target="_blank" rel="noreferrer">
          {draw(token.tokens)}
        </a>
      );
    case "table":
      return (
        <table>
          {[token.header, ...token.rows].map((row, at) =>
            h(
              "tr",
              null,
              row.map((cell) => h(at ? "td" : "th", null, draw(cell.tokens))),
            ),
          )}
        </table>
      );
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "br":
      return <br />;
    case "text":
      return token.tokens ? draw(token.tokens) : token.text;
    case "escape":
    case "image":
      return token.text;
    case "space":
    case "hr":
      return null;
    default:
      return token.raw;
  }
}

export function Markdown({ text }: { text: string }) {
  return useMemo(
    () => <div class="reply">{draw(Lexer.lex(contained(text), { gfm: true, breaks: true }))}</div>,
    [text],
  );
}
