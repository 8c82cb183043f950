import type { TimeContext } from "../../time/here";
import { findPlace } from "../../time/places";
import { readWhens, withoutWhens, wordsOf } from "../../time/when";
import { bare } from "./manners";

const SMALL_TALK =
  /\b(?:what(?:['’]s)?|is|it['’]?s?|will|would|be|the|current|local|time(?! ?zone)|date|day|right now|now|today|at the moment|currently|tell me|show me|give me|let me know|do you know|convert|difference|if|when|then|that|over)\b|告诉我|请问|现在|目前|今天|当前|那么?|如果|几点钟?了?|几号|星期几|什么|多少|时间|时差|日期|换算|转换|对应|[的是了呢吗当看]|[?？,，]/gi;
const JOINTS = /\s*(?:\b(?:in|to|into|for|at|from|between|and)\b|[§和与跟在成到])\s*/i;

const namesIn = (text: string) =>
  text
    .replace(/\bmy (?:time ?zone|time)\b/gi, "here")
    .replace(/\s*,\s+(?=\p{Lu})/gu, "\u2063")
    .replace(SMALL_TALK, "§")
    .split(JOINTS)
    .map((name) => name.replaceAll("\u2063", ", ").trim())
    .filter(Boolean);

/** The places in "What time is it in Tokyo and Paris?". An unknown name is kept, so that the tool can name it. */
export function readPlaces(written: string, here: TimeContext): string | undefined {
  const text = bare(written);
  const [, named] =
    /\b(?:in|at|for) (?!the moment)(.+?)(?: (?:right )?now| today)?$/i.exec(text) ?? [];
  if (named && findPlace(named, here.now.timeZoneId)) return named;
  const names = namesIn(named ?? withoutWhens(text, readWhens(text, here), "§"));
  const known = names.filter(
    (name) =>
      name.length > (/\p{Script=Han}/u.test(name) ? 1 : 2) && findPlace(name, here.now.timeZoneId),
  );
  return (
    (named || (/(?:现在)?几点/.test(text) && !known.length) ? names : known).join(", ") || undefined
  );
}

/** The arguments of `convert_time`. With no time, it is now; with two places, the first is the source. */
export function readConversion(
  written: string,
  here: TimeContext,
): { time: string; from?: string; to?: string } {
  const text = bare(written);
  const when = readWhens(text, here).find(({ hasTime }) => hasTime);
  const rest = when ? withoutWhens(text, [when], "§") : text;
  const names = namesIn(rest);
  const time = when ? wordsOf(text, when) : "now";
  // "If it is 3pm in Tokyo" and "东京下午三点是几点" name the source alone.
  const sourceOnly =
    /\b(?:if|when) it\b/i.test(text) || /^[^§是]+§/.test(rest.replace(/^[a-z].*/i, ""));
  if (when?.place || (names.length < 2 && !sourceOnly))
    return { time, to: names.join(", ") || undefined };
  // "What time is it in Berlin when it is 3pm in Tokyo?"
  const [from, ...to] = /\bin .+ (?:if|when) it\b/i.test(text) ? names.toReversed() : names;
  return { time, from, to: to.join(", ") || undefined };
}
