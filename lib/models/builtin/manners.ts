import { anyOf } from "../../understand/requests/words";

const POLITE = anyOf(
  "hi(?: there)?|hey|hello|good (?:morning|afternoon|evening)|ok|okay|so|and|also|actually|oh|sorry|please|pls|kindly|just|go ahead and",
  "(?:would|do) you mind|be (?:so kind as|able) to|(?:i was wondering|it would be great|i(?:['’]d| would) be grateful) if you could|is it possible to",
  "(?:can|could|would|will) you|(?:can|could|shall) (?:i|we)|let['’]?s|help me",
  "i(?:['’]d| would)? (?:like|want|need)(?: you)? to|we need to",
  "请问?|麻烦你?|你好|你能|能不能|能否|可以|帮我|帮忙|替我|我想要?|我要|我需要你?",
);
const OPENING = new RegExp(`^(?:${POLITE.source}|[，,!\\s])+`, "i");
const THANKS =
  /(?:[\s,，.?!]{0,3}(?:\b(?:please|(?:many )?thanks|thank you|for me)|谢谢|好吗|可以吗|吧)){0,3}[\s.!?。！？]{0,9}$/i;

/** What follows "would you mind". */
const GERUND =
  /^(?:(cancel)l?|(drop|scrap|put|set)[pt]|(mov|remov|delet|renam|chang|postpon|reschedul|schedul|tak)|(add|book|call|push|delay|clear))ing\b/i;

/** The request without its manners. */
export function bare(text: string): string {
  const request = text.trim().replace(OPENING, "").replace(THANKS, "");
  return /\byou mind\b/i.test(text)
    ? request.replace(
        GERUND,
        (_, doubled, short, silent, plain) => doubled ?? short ?? plain ?? `${silent}e`,
      )
    : request;
}
